"""A site as commit 9a87ace left it opens whole, and its players play on.

The class "5.º B" has a pasted list, in which Juan Luis and María José have two given names. Teo
and Iker typed their own nicknames, and Ana's device typed Vera's. It had two lessons a week apart:

1. A race that Hugo sat out, a tournament, a race that is void, and Acertijos. Ana shared her device
   with Íñigo and Vera. Iker was removed at the end.
2. A race, after which Teo left; an experiment; and Problemas. Juan Luis, on a new phone, shared it
   with Lucía Gómez. María came and played nothing, Noa and Vera were absent, the host renamed Hugo,
   and a request for Ana's seat still waits.

Zoe and 李 never came. The room "Abierta" has random nicknames and an open race: Ana Belén has won,
and Luis, with Eva, has missed twice. Carmen has a problem of each level, of which the third is
given up and the last is open, the daily ones, and a sheet of each kind.

To freeze a format, check out its commit and play such a site with `Server` and its visitors, once
on each database. A week passes by taking seven days off every date and time, and does so again at
the end. Keep what `backup` writes, gzipped, and beside it the devices' cookies, the addresses, and
what that commit's own pages showed.
"""

import html
import re

import pytest

from tests.problems.solving import solve
from tests.rooms import begin, enter, finish_round, free_names, pupil_id, results, totals
from tests.upgrade.stored import Stored

STORED = Stored(3)
PATHS, SEEN = STORED.facts["paths"], STORED.facts["seen"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with STORED.served(tmp_path_factory.mktemp("upgrade") / "data") as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def visit(server):
    """Opens a stored page with the cookie that a device had."""

    def visit(device, page):
        visitor = server.visitor()
        visitor.cookies |= STORED.facts["cookies"][device]
        assert visitor.get(PATHS[page]).status == 200
        return visitor

    return visit


def table(host, query):
    """By nickname, the name, place and points that a table of results shows."""
    found = {}
    for row in host.get(f"{host.path}resultados/{query}").text.split("<tr data-pupil=")[1:]:
        cells = re.findall(r"<t[hd][ >].*?</t[hd]>", row, re.S)
        name, *numbers = (html.unescape(re.sub(r"<[^>]+>", "", c)).strip() for c in cells[:3])
        numbers = [int(number) if number.isdecimal() else None for number in numbers]
        found[html.unescape(row.split('"')[1])] = (name, *numbers)
    return found


def test_the_term_has_every_name_place_total_and_attendance(visit):
    host, term = visit("host", "class"), SEEN["term"]
    shown = {name: (one["name"], one["place"], one["points"]) for name, one in term.items()}
    assert table(host, "?curso") == shown
    page = host.get(f"{host.path}resultados/?curso")
    attended = zip(page.values("data-pupil"), map(int, page.values("data-attended")), strict=True)
    assert dict(attended) == {name: one["attended"] for name, one in term.items()}
    assert host.get(f"{host.path}resultados.xlsx").text.startswith("PK")


@pytest.mark.parametrize("number", [0, 1])
def test_each_lesson_has_its_points_places_and_absences(visit, number):
    host, lesson = visit("host", "class"), SEEN["lessons"][number]
    term = host.get(f"{host.path}resultados/?curso").text
    query = re.findall(r'<th scope="col">\s*<a href="(\?clase=\d+)', term)[number]
    assert results(host, query) == {name: one["rounds"] for name, one in lesson.items()}
    assert {name: row[1:] for name, row in table(host, query).items()} == {
        name: (one["place"], one["points"]) for name, one in lesson.items()
    }
    for name, one in lesson.items():
        page = host.get(f"{host.path}resultados/{pupil_id(host, name)}/").text
        assert (re.findall("Presente|Ausente", page)[-1 - number] == "Presente") == one["came"], (
            name
        )


def test_whole_names_are_split_where_their_nicknames_end_and_keep_her_order(server):
    rows = server.query(
        "SELECT given, family FROM classroom_pupil WHERE position > 0 ORDER BY room_id, position"
    )
    other = [("Ana Belén", "Gil Soto"), ("Luis", "Mora"), ("Eva", "Rey")]
    assert [row for row in rows if row in other] == other
    assert [row for row in rows if row not in other] == [
        *[("Ana", "López García"), ("Juan Luis", "Bernal Ortiz"), ("María José", "Fernández Gil")],
        *[("María", "Fuentes Paz"), ("Lucía", "García"), ("Lucía", "Gómez")],
        *[("Íñigo", "de la Vega Sanz"), ("Noa", "Ruiz"), ("Hugo", "Sanz"), ("Zoe", "Marín")],
        ("李", ""),
    ]


def test_a_rounds_games_stay_with_their_devices(visit):
    assert visit("juan", "juan's first race").page.state == "won"
    assert visit("ana", "ana's riddle").page.state == "won"


@pytest.mark.parametrize("name", SEEN["problems"])
def test_a_problem_is_as_it_was_left_and_can_be_finished(visit, name):
    carmen = visit("carmen", name)
    page = carmen.page
    now = {"state": page.state, "rows": page.values("data-row"), "marks": page.values("data-mark")}
    assert now == SEEN["problems"][name]
    if page.state == "playing":
        assert solve(carmen).state == "won"


@pytest.mark.parametrize("name", SEEN["sheets"])
def test_a_sheet_keeps_its_answers_for_its_maker(visit, name):
    assert visit("carmen", name).get(PATHS[name]).values("data-answer") == SEEN["sheets"][name]
    assert not visit("ana", name).get(PATHS[name]).values("data-answer")


def test_a_race_left_open_ends_with_its_lesson_and_keeps_its_points(visit):
    host = visit("host", "open race")
    assert host.page.state == "waiting"
    host.act("nicknames", on=0)
    assert results(host) == {"Ana Belén": [9], "Luis": [0], "Eva": [0]}
    board = host.get(f"{host.path}alumnos/{pupil_id(host, 'Eva')}/ronda/1/")
    assert (board.state, len(board.values("data-clue"))) == ("lost", 10)


def test_the_class_plays_a_third_lesson_and_counts_its_void_round_again(visit, server):
    host = visit("host", "class")
    before = totals(host)
    assert before == {name: one["points"] or 0 for name, one in SEEN["term"].items()}
    players = [visit(device, "class") for device in ("claimant", "noa")]
    assert set(free_names(players[0].page)) == set(before)
    for player, name in zip(players, ("Zoe", "Noa"), strict=True):
        enter(player, host, name)
    begin(host, players, "claveseccreta")
    for player in players:
        assert player.guess(server.secret(player.path)).state == "won"
    finish_round(host)
    after = before | {name: before[name] + 10 for name in ("Zoe", "Noa")}
    assert totals(host) == after

    host.post(f"{host.path}void", round=3, on=0)
    host.get(PATHS["class"])
    void = {name: one["rounds"][2] or 0 for name, one in SEEN["lessons"][0].items()}
    assert totals(host) == {name: points + void[name] for name, points in after.items()}


def test_a_stored_nickname_goes_with_whoever_typed_it(visit):
    before = set(totals(visit("host", "class")))
    for device in ("teo", "hugo"):
        visit(device, "class").post("/perfil/erase")
    assert before - set(totals(visit("host", "class"))) == {"Teo"}
