"""An action costs the same few queries, however long the game."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dados import rules
from tests.claveseccreta.test_daily import board_of
from tests.keys import wrong_guesses
from tests.rooms import begin, finish_round, lobby, open_room


def queries(action, *arguments):
    with CaptureQueriesContext(connection) as captured:
        assert action(*arguments).status == 200
    return sum("SAVEPOINT" not in query["sql"] for query in captured)


def test_a_move(ana):
    ana.tres()
    assert [queries(ana.play, cell) for cell in (0, 3, 1, 4, 2)] == [5] * 5
    ana.act("restart")
    assert [queries(ana.play, cell) for cell in (0, 3, 1, 4, 2)] == [6] * 5


def test_a_move_that_the_machine_answers(ana):
    ana.tres(opponent="perfect")
    ana.act("restart")
    assert queries(ana.play, 0) == 7


def test_a_guess(ana):
    ana.clave(attempts=12)
    guesses = wrong_guesses(board_of(ana).puzzle.secret, 12)
    assert [queries(ana.guess, guess) for guess in guesses] == [5] * 11 + [6]


@pytest.mark.parametrize("size", [1, 10])
def test_a_guess_in_a_room(new_visitor, size):
    _, (player, *_) = open_room(new_visitor, size)
    guesses = wrong_guesses(board_of(player).puzzle.secret, 6)
    # Beyond a guess's five: its entry is read, the room locked, and the entry's note written.
    assert [queries(player.guess, guess) for guess in guesses[:5]] == [8] * 5


def test_a_roll(ana, monkeypatch):
    faces = [6] * 20 + [1]
    monkeypatch.setattr(rules, "roll", lambda rng: faces.pop(0))
    ana.dados()
    ana.act("bet", bet1=1, bet2=2, bet3=3)
    assert [queries(ana.act, "roll") for _ in range(21)] == [6] * 21


@pytest.mark.parametrize("game", ["claveseccreta", "tresenraya", "dados"])
def test_the_projector_and_a_pupils_page(new_visitor, game):
    def cost(size):
        host, pupils = lobby(new_visitor, size)
        begin(host, pupils, game)
        playing = queries(host.reload), queries(pupils[0].reload)
        finish_round(host)
        return playing, queries(host.reload), queries(pupils[0].reload)

    assert cost(2) == cost(8)


def test_the_guess_that_closes_a_round(new_visitor):
    def cost(size):
        _, players = open_room(new_visitor, size)
        return [queries(player.guess, board_of(player).puzzle.secret) for player in players][-1]

    assert cost(2) == cost(8)


def test_the_last_guess_of_a_challenge(ana, luis):
    luis.clave()
    secret = board_of(luis).puzzle.secret
    ana.post(luis.guess(secret).value("data-invite").removeprefix("http://testserver"))
    assert queries(ana.guess, secret) == 7


def test_a_move_between_two_named_players(ana, luis):
    luis.get(ana.tres(opponent="online").path)
    luis.act("join", name="Luis")
    ana.reload()
    assert queries(ana.play, 0) == 6


def test_a_move_in_a_tournament_which_the_projector_hears_of_only_as_it_ends(new_visitor):
    host, pupils = lobby(new_visitor, 4)
    begin(host, pupils, "tresenraya")
    x, o = sorted(
        (pupil for pupil in pupils if pupil.path == pupils[0].path),
        key=lambda pupil: "Tu turno" not in pupil.page.text,
    )

    def version():
        return int(host.reload().value("data-live-version"))

    shown = version()
    # Only a pupil's first move writes to their entry.
    for player, cell, count in zip((x, o, x, o), (0, 3, 1, 4), (8, 8, 7, 7), strict=True):
        player.reload()
        assert queries(player.play, cell) == count
    assert version() == shown
    x.reload()
    x.play(2)
    assert version() > shown


@pytest.mark.parametrize("path", ["/", "/partidas/", "/clave-secreta/estadisticas/"])
def test_a_players_own_pages(ana, path):
    counts = []
    for games in (1, 12):
        for _ in range(games):
            ana.clave()
            ana.guess("01234")
            ana.tres(opponent="online")
            ana.dados()
        counts.append(queries(ana.get, path))
    assert counts[0] == counts[1]


@pytest.mark.once
@pytest.mark.parametrize(
    "path", ["/", "/partidas/", "/clave-secreta/estadisticas/", "/tres-en-raya/estadisticas/"]
)
def test_no_page_of_a_players_reads_through_everyones_games(ana, path):
    """SQLite takes a unique index for one row, even where it is asked for all that are NULL."""
    ana.clave(), ana.tres(), ana.dados()
    with CaptureQueriesContext(connection) as captured:
        assert ana.get(path).status == 200
    for sql in [query["sql"] for query in captured]:
        with connection.cursor() as cursor:
            plan = "\n".join(row[3] for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}"))
        for column in re.findall(r"SEARCH .* INDEX \S+ \((\w+)=\?\)", plan):
            assert f'"{column}" IS NULL' not in sql or f'"{column}" = ' in sql, plan
        assert not re.search(r"SCAN (clave|tres|dados|classroom|players)", plan), plan
