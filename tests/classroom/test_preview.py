"""Of a pasted list, only what the host has seen called a name is stored."""

import pytest

from config.classroom.models import Pupil
from tests.people.test_anonymise import stored
from tests.rooms import answer, free_names, paste, preview, pupil_id

COLUMNS = ("101\tNerea\tOlmo\tTDAH", "102\tJuan Luis\tBernal\t")


def shown(page):
    return list(zip(page.values("data-given"), page.values("data-family"), strict=True))


def listed():
    """The register in the host's order."""
    return list(Pupil.objects.order_by("position").values_list("given", "family"))


def test_she_is_warned_first_and_nothing_is_kept_until_she_confirms(host, caplog):
    assert "se verán los nombres completos" in host.get(f"{host.path}alumnos/").words
    before = stored()
    page = preview(host, "Zoe Marín Gil\tTDAH", "=1+1", "李", "<b>Noa</b>")
    assert shown(page) == [("Zoe", "Marín Gil"), ("=1+1", ""), ("李", ""), ("<b>Noa</b>", "")]
    assert ("<b>Noa" in page.text, page.headers["Cache-Control"]) == (False, "no-store")
    assert stored() == before
    assert "Zoe" not in str(host.client.cookies) + caplog.text
    assert "Se han añadido 4 alumnos." in answer(host, page).words
    assert (listed()[4:], "TDAH" in stored()) == (shown(page), False)


def test_confirming_twice_makes_no_twins(host, ana):
    page = preview(host, "Lucía García", "Lucía García")
    assert "Lucía G. 2" in page.words
    assert "añadido 2 alumnos" in answer(host, page).words
    assert "añadido 0 alumnos. 2 ya estaban." in answer(host, page).words
    assert free_names(ana.get(host.path))[4:] == ["Lucía G.", "Lucía G. 2"]


def test_a_list_pasted_again_takes_its_new_pupil_in_her_order(host):
    page = preview(host, "Íñigo Vega", "Zoe Marín", "LOPEZ GARCIA, ANA", "Beto Ruiz", "Carla Sanz")
    assert page.words.count("ya estaba") == 4
    said = answer(host, page).words
    assert "Se ha añadido 1 alumno. 4 ya estaban." in said
    assert [given for given, _family in listed()] == ["Íñigo", "Zoe", "Ana", "Beto", "Carla"]
    assert said.index("Íñigo") < said.index("Zoe") < said.index("Ana")


def test_she_unticks_a_row_and_ticks_what_looked_like_a_title(host):
    page = preview(host, "Zoe Marín", "Marta Gil", "Noa Escuela")
    assert page.values("data-given") == ["Zoe", "Marta"]
    assert answer(host, page, line=[]).alerts == ["Marca al menos un alumno."]
    answer(host, page, line=[1, 3])
    assert listed()[4:] == [("Zoe", "Marín"), ("Noa", "Escuela")]


def test_other_columns_are_shown_to_her_before_they_can_be_stored(host):
    page = preview(host, *COLUMNS)
    assert shown(page) == [("Nerea", ""), ("Juan Luis", "")]
    page = answer(host, page, line=[2], **{"role-3": "family"})
    assert (page.status, shown(page), len(listed())) == (422, [("Juan Luis", "Bernal")], 4)
    answer(host, page)
    assert listed()[4:] == [("Juan Luis", "Bernal")]


def test_confirmar_without_a_preview_stores_nothing(host):
    page = host.post(f"{host.path}alumnos/", names="Zoe Marín", confirm=1)
    assert (shown(page), len(listed())) == ([("Zoe", "Marín")], 4)


def test_a_column_that_she_names_brings_its_rows_ticked(host):
    page = preview(host, "DNI\tMenor", "123\tZoe Marín")
    assert (page.status, page.alerts) == (
        422,
        ["No se ve ningún nombre. Di qué columna los tiene."],
    )
    assert shown(answer(host, page, "update", **{"role-2": "whole"})) == [("Zoe", "Marín")]


def test_she_goes_back_to_her_text(host):
    page = answer(host, preview(host, *COLUMNS), "back")
    assert ("\r\n".join(COLUMNS) + "</textarea>" in page.text, len(listed())) == (True, 4)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["Eva", "", "x" * 81], "Línea 3: Usa como mucho 80"),
        ([f"Peque {n}" for n in range(1, 61)], "Línea 57: en una sala caben 60"),
        (["Eva\0"], "Línea 1: El nombre lleva caracteres de control"),
        (["Eva", '"Noa', "Zoe"], "Línea 2: faltan las comillas"),
        (["Eva"] * 6000, "La lista pasa de 200 filas"),
        (["Nombre"], "al menos un nombre"),
    ],
)
def test_a_bad_list_is_refused_by_its_line_and_kept(host, lines, reason):
    reply = preview(host, *lines)
    assert (reply.status, reason in reply.alerts[0]) == (422, True)
    assert "\r\n".join(lines).replace('"', "&quot;") in reply.text
    if reply.values("data-given"):
        assert answer(host, reply).alerts == reply.alerts
    assert len(listed()) == 4


def test_only_the_host_previews_or_confirms(host, ana):
    ana.path = host.path
    assert preview(ana, "Zoe").status == answer(ana, preview(host, "Zoe")).status == 403


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Iker Unax Gill", ("Iker Unax", "Gill")),
        ("Iker Gil Sanz", ("Iker", "Gil Sanz")),
        ("Gil, Unax", ("Unax", "Gil")),
    ],
)
def test_a_corrected_name_keeps_its_parts(host, typed, name):
    paste(host, "Gil, Iker Unax")
    host.act("full-name", pupil=pupil_id(host, "Iker Unax"), full_name=typed)
    assert listed()[4] == name
