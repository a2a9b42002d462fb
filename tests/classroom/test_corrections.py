"""The host puts any lesson right, and can take each correction back."""

import pytest

from config.classroom.models import Correction, Entry, Lesson
from tests.claveseccreta.test_daily import finish
from tests.rooms import attendance, begin, book, enter, not_me, pupil_id, results, totals

POINTS = {"Ana": 10, "Anita": 9, "Beto": 8, "Carla": 0, "Íñigo": 0}
CAME = {"Ana": 1, "Anita": 1, "Beto": 1, "Carla": 0, "Íñigo": 0}


@pytest.fixture
def played(host, come, clock):
    """Last week's race."""
    begin(host, devices := come("Ana", "Anita", "Beto"), "claveseccreta")
    for misses, device in enumerate(devices):
        finish(device, misses)
    clock.wait(days=7)
    host.reload()
    return devices


def entry(nickname):
    return Entry.objects.get(presence__pupil__nickname=nickname).pk


def record(host):
    """Points and attendance, on which the pages and the spreadsheet must agree."""
    points, came = totals(host), attendance(host)
    rows = book(host)["Clases"].iter_rows(min_row=2, values_only=True)
    # Nobody here plays for no points, so those with none have an empty cell.
    expected = {name: (points[name] or None, came[name]) for name in points}
    assert {row[0]: (row[2], row[4]) for row in rows} == expected
    return points, came


def corrections(host):
    lesson, ids = Lesson.objects.first().pk, {name: pupil_id(host, name) for name in POINTS}
    merge = {"merge": 1, "kept": ids["Ana"], "round1": entry("Anita")}
    return {
        "present": ("mark", {"lesson": lesson, "pupil": ids["Carla"]}),
        "absent": ("mark", {"lesson": lesson, "pupil": ids["Beto"], "on": 0}),
        "clear": ("clear", {"entry": entry("Beto")}),
        "move": ("move", {"entry": entry("Beto"), "pupil": ids["Carla"]}),
        "void": ("void", {"round": 1}),
        "remove": ("ticked", {"pupil": [ids["Anita"], ids["Beto"]]}),
        "merge": ("ticked", {"pupil": [ids["Ana"], ids["Anita"]], **merge}),
    }


@pytest.mark.parametrize(
    ("kind", "points", "came"),
    [
        ("present", {}, {"Carla": 1}),
        ("absent", {"Beto": 0}, {"Beto": 0}),
        ("clear", {"Beto": 0}, {}),
        pytest.param("move", {"Beto": 0, "Carla": 8}, {"Carla": 1}, marks=pytest.mark.both),
        ("void", dict.fromkeys(POINTS, 0), {}),
        ("remove", {"Anita": None, "Beto": None}, {}),
        pytest.param("merge", {"Ana": 9, "Anita": None}, {}, marks=pytest.mark.both),
    ],
)
def test_each_correction_acts_once_shows_everywhere_and_is_undone(host, played, kind, points, came):
    action, fields = corrections(host)[kind]
    assert played[0].post(host.path + action, **fields).status == 403
    for _press in range(2):
        assert "Deshacer" in host.post(host.path + action, **fields).words
    left = {name: total for name, total in (POINTS | points).items() if total is not None}
    assert record(host) == (left, {name: (CAME | came)[name] for name in left})
    id = Correction.objects.get().pk
    assert [host.post(f"{host.path}undo", correction=id).status for _ in range(2)] == [200, 200]
    assert record(host) == (POINTS, CAME)


def test_a_merge_asks_which_game_counts(host, played):
    action, fields = corrections(host)["merge"]
    asked = host.post(host.path + action, pupil=fields["pupil"], merge=1)
    assert "¿Qué partida cuenta?" in asked.words and "Victoria en 2 intentos (+9)" in asked.words
    del fields["round1"]
    assert host.post(host.path + action, **fields).status == 422
    assert record(host) == (POINTS, CAME)


@pytest.mark.both
def test_a_merge_joins_lessons_and_the_device_goes_on_as_the_one_who_stays(host, played):
    phone = played[1]
    enter(phone, host, "Anita")
    begin(host, [phone], "claveseccreta")
    finish(phone, 0)
    ids = [pupil_id(host, name) for name in ("Carla", "Anita")]
    assert (
        "Fuera de la sala"
        not in host.post(f"{host.path}ticked", pupil=ids, merge=1, kept=ids[0]).words
    )
    assert (totals(host)["Carla"], attendance(host)["Carla"]) == (19, 2)
    assert "Juegas como Carla" in phone.get(host.path).words


def test_two_who_played_as_each_other_are_swapped(host, played):
    anas, betos = entry("Ana"), entry("Beto")
    page = host.post(f"{host.path}move", entry=anas, pupil=pupil_id(host, "Beto"))
    assert "Sin nombre" in page.words and "los que tenía quedan sin nombre" in page.words
    page = host.post(f"{host.path}move", entry=betos, pupil=pupil_id(host, "Ana"))
    assert ("Sin nombre" in page.words, totals(host)) == (False, POINTS | {"Ana": 8, "Beto": 10})


def test_an_undo_that_something_later_overtook_changes_nothing(host, played):
    betos = entry("Beto")
    for name in ("Carla", "Íñigo"):
        host.post(f"{host.path}move", entry=betos, pupil=pupil_id(host, name))
    assert host.post(f"{host.path}undo", correction=Correction.objects.last().pk).status == 409
    assert totals(host)["Íñigo"] == 8


def test_points_left_with_no_name_wait_for_her(host, come):
    begin(host, [phone := come("Ana")[0]], "claveseccreta")
    finish(phone, 0)
    not_me(host, host, "Ana")
    id = Entry.objects.get().pk
    assert f"puntos/{id}/" in host.get(f"{host.path}resultados/").text
    assert "Victoria en 1 intento" in host.get(f"{host.path}puntos/{id}/").words
    host.post(f"{host.path}move", entry=id, pupil=pupil_id(host, "Ana"))
    assert results(host)["Ana"] == [10]


def test_another_rooms_points_are_out_of_reach(host, played, luis):
    luis.post("/sala/")
    assert luis.post(f"{luis.path}clear", entry=entry("Ana")).status == 422
    assert luis.get(f"{luis.path}puntos/{entry('Ana')}/").status == 404


@pytest.mark.parametrize(
    ("order", "names"),
    [
        ("puntos", ["Ana", "Anita", "Beto", "Carla", "Íñigo"]),
        ("lista", ["Ana", "Beto", "Carla", "Íñigo", "Anita"]),
        pytest.param(
            "apellidos", ["Anita", "Ana", "Beto", "Carla", "Íñigo"], marks=pytest.mark.both
        ),
    ],
)
def test_tables_follow_her_list_or_surnames(host, played, order, names):
    for query in ("", "&curso"):
        assert (
            host.get(f"{host.path}resultados/?orden={order}{query}").values("data-pupil") == names
        )
    rows = [*book(host, f"?orden={order}")["Totales"].iter_rows(values_only=True)]
    assert [row[1] for row in rows] == ["Nombre", *names]
    assert {row[1]: row[2] for row in rows}["Ana"] == "López García"
