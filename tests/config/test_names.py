"""Shortened names."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.core.names import name_key, short_names

MARIAS = ["María del Carmen López", "María del Carmen Ruiz"]


@pytest.mark.parametrize(
    ("names", "longest", "short"),
    [
        (["Ana García", "Luis", "李", "=1+1"], 12, ["Ana", "Luis", "李", "=1+1"]),
        (MARIAS, 12, ["María López", "María Ruiz"]),
        (MARIAS, 8, ["María L.", "María R."]),
        (["Ana", "Ana de la Torre"], 12, ["Ana", "Ana Torre"]),
        (["Eva Martínez", "Eva Menéndez"], 9, ["Eva Ma.", "Eva Me."]),
        (["Lucía García", "Lucía García", "Lucía 2"], 24, ["Lucía García", "Lucía 3", "Lucía 2"]),
        (["Superjugadora01", "Superjugadora02"], 8, ["Super…01", "Super…02"]),
    ],
)
def test_the_first_name_and_then_what_tells_namesakes_apart(names, longest, short):
    assert short_names(names, longest) == short


WORDS = st.sampled_from(["Ana", "ANA", "2", "de", "López", "Lopera", "Maximiliano", "👨‍👩‍👧", "李"])


@given(
    st.lists(st.lists(WORDS, min_size=1, max_size=4).map(" ".join), max_size=30), st.integers(4, 24)
)
def test_short_names_fit_and_differ(names, longest):
    short = short_names(names, longest)
    assert len(set(map(name_key, short))) == len(names)
    assert all(0 < len(name) <= longest for name in short)
