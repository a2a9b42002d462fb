"""Class lists as people paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.classroom.class_list import Unclear, read
from config.classroom.names import FullName, loose_key, nicknames_for, spanish_order

ANA_AND_BETO = {
    "plain": "Ana López García\nBeto Ruiz Sanz",
    "blank lines": "\ufeff\r\n  Ana   López García \r\n\u00a0\r\nBeto Ruiz Sanz\r\n\r\n",
    "numbered": "1. Ana López García\n2) Beto Ruiz Sanz\n3.",
    "numbered tightly": "1.-Ana López García\n２ Beto Ruiz Sanz",
    "bullets": "• Ana López García\n- Beto Ruiz Sanz",
    "a document's list": "1.\tAna López García\n2.\tBeto Ruiz Sanz",
    "surnames first": "López García, Ana\nRuiz Sanz,Beto",
    "numbered, surnames first": "1. López García, Ana\n2. Ruiz Sanz, Beto",
    "a heading": "ALUMNO/A\nAna López García\nBeto Ruiz Sanz",
    "a heading with a comma": "Apellidos, Nombre\nLópez García, Ana\nRuiz Sanz, Beto",
    "a title": "5.º B\nNombre y apellidos\nAna López García\nBeto Ruiz Sanz",
    "tabs": "Nº\tNombre\tApellidos\n1\tAna\tLópez García\n2\tBeto\tRuiz Sanz\n3\t\t",
    "other columns": "Apellidos;Nombre;Notas\nLópez García;Ana;Repite\nRuiz Sanz;Beto;",
    "two surnames": "Apellido 1\tApellido 2\tNombre\nLópez\tGarcía\tAna\nRuiz\tSanz\tBeto",
    "one column of several": "Alumno\tGrupo\nLópez García, Ana\tB\nRuiz Sanz, Beto\tB",
    "no headings": "1;Ana;López García;5ºB;ana@example.org\n2;Beto;Ruiz Sanz;5ºB;",
    "no headings, surnames first": "López García\tAna\nRuiz Sanz\tBeto",
    "quoted": '"López García, Ana"\n"Ruiz Sanz, Beto"',
    "commas": "Nombre,Apellidos,Edad\nAna,López García,10\nBeto,Ruiz Sanz,11",
    "English": "Last name\tFirst name\nLópez García\tAna\nRuiz Sanz\tBeto",
}


@pytest.mark.parametrize("text", ANA_AND_BETO.values(), ids=ANA_AND_BETO)
def test_every_form_gives_the_same_pupils(text):
    assert [*read(text).values()] == [("Ana", "López García"), ("Beto", "Ruiz Sanz")]


def test_odd_names_stay_as_they_are():
    names = ["Alumno 1", "=1+1", "李", "007", 'Ana "Nita" Gil', "Jean-Luc"]
    assert [*map(str, read("\n".join(names)).values())] == names


def test_several_names_on_a_line_are_not_guessed_at():
    with pytest.raises(Unclear) as error:
        read("Eva\n\nAna, Luis, Beto")
    assert error.value.line == 3


def test_nicknames_are_as_short_as_tells_them_apart():
    text = (
        "Ana Gil\nLucía García\nLucía Gómez\nEva de la Paz\nEva Sanz\nNoa Ruiz\nNoa Ruiz\nBeto Ruiz"
    )
    assert nicknames_for([*read(text).values()], ["BETO"]) == [
        *("Ana", "Lucía Gar.", "Lucía Góm.", "Eva P.", "Eva S.", "Noa R.", "Noa R. 2", "Beto R."),
    ]


words = st.sampled_from(["Ana", "ana", "Aná", "de", "G", "García", "2", "Maximiliano" * 3, "李"])


@given(
    st.lists(st.builds(FullName, words, st.lists(words, max_size=3).map(" ".join))), st.lists(words)
)
def test_nicknames_always_differ_and_fit(names, taken):
    nicknames = nicknames_for(names, taken)
    assert len(set(map(loose_key, nicknames)) - set(map(loose_key, taken))) == len(names)
    assert all(0 < len(nickname) <= 24 for nickname in nicknames)


def test_names_sort_as_in_spanish():
    names = ["Álvaro", "ana", "Bruno", "Nuria", "Ñato", "Óscar", "Peque 2", "Peque 10", "Zoe"]
    assert sorted(set(names), key=spanish_order) == names
