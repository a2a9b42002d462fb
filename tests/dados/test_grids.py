"""What the table and the charts tell a screen reader."""

import re

from django.template.loader import render_to_string

from config.core.charts import chart
from dados.presenters.grids import sums_grid
from dados.solver import STOCK
from tests.visitors import Reply


def drawn(template, **context):
    return Reply(200, None, render_to_string(template, context), "")


def test_the_table_has_a_header_for_each_face_and_says_which_cells_are_lit():
    page = drawn("dados/_grid.html", grid=sums_grid(STOCK[0], lit=[3], ringed=[12]))
    assert page.values("scope") == ["col"] * 6 + ["row"] * 6
    assert "".join(page.values("data-face")) == "222336" + "111366"
    assert "1 3 (iluminada) 3 (iluminada) 3 (iluminada) 4 4 7" in page.words
    assert (page.words.count("iluminada"), page.words.count("12 (rodeada)")) == (9, 2)


def test_a_die_names_its_faces():
    page = drawn("dados/_faces.html", die=STOCK[0][0])
    assert page.values("data-faces") == ["1,1,1,3,6,6"]
    assert page.values("aria-label") == ["Dado con las caras 1, 1, 1, 3, 6, 6"]


def test_each_bar_is_read_as_one_phrase_with_its_name_first():
    page = drawn("_chart.html", chart=chart("Tiradas", {6: 4, 7: 12}, {6: 8.25, 7: 10}, chosen=7))
    assert page.values("aria-label") == [
        "6: 4; lo esperado es 8,3",
        "7: 12; lo esperado es 10; barra destacada",
    ]
    spoken = re.sub(r'<(\w+) aria-hidden="true"[^>]*>.*?</\1>', "", page.text)
    assert Reply(200, None, spoken, "").words == "Tiradas"
