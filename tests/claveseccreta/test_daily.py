from datetime import UTC, date, datetime, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from claveseccreta.models import Board, Puzzle
from claveseccreta.presenters.statistics import Statistics, streaks
from tests.keys import wrong_guesses

DAILY = "/clave-secreta/hoy/"


def board_of(visitor):
    return Board.objects.get(pk=visitor.path.split("/")[2])


def finish(visitor, misses):
    secret = board_of(visitor).puzzle.secret
    return visitor.guess(*[*wrong_guesses(secret, misses), secret][:6])


def test_everyone_gets_one_board_on_one_key_and_no_hint(ana, luis):
    assert "hora de Madrid" in ana.get(DAILY).text
    assert not Board.objects.exists()
    assert (
        ana.post(DAILY).path == ana.post(DAILY).path == ana.get(DAILY).path != luis.post(DAILY).path
    )
    assert Puzzle.objects.count() == 1
    assert ana.act("hint").status == ana.act("restart").status == 422
    assert finish(ana, 0).value("data-invite") is None
    ana.act("restart")
    assert "Compartir" in ana.get(DAILY).text


def test_two_open_challenges_are_no_loss_until_their_day_has_passed(ana, luis, set_clock):
    for _ in range(2):
        luis.clave()
        ana.post(finish(luis, 0).value("data-invite").removeprefix("http://testserver"))
        ana.guess(*wrong_guesses(board_of(ana).puzzle.secret, 1))
    assert Statistics(board_of(ana).visitor).unaided.played == 0
    set_clock(timezone.now() + timedelta(days=2))
    assert Statistics(board_of(ana).visitor).unaided.played == 2


def test_the_key_outlives_a_reset_but_depends_on_the_sites_own_key(db, settings):
    def week():
        secrets = [Puzzle.of_the_day(date(2027, 1, day)).secret for day in range(1, 8)]
        Puzzle.objects.all().delete()
        return secrets

    settings.SECRET_KEY = "this site"
    first = week()
    assert week() == first
    assert len(set(first)) > 4
    settings.SECRET_KEY = "another site"
    assert week() != first


def test_a_game_begun_before_midnight_counts_for_that_day(ana, set_clock):
    set_clock(datetime(2027, 1, 10, 22, 59, tzinfo=UTC))
    ana.post(DAILY)
    set_clock(datetime(2027, 1, 10, 23, 1, tzinfo=UTC))
    finish(ana, 1)
    assert board_of(ana).puzzle.day == date(2027, 1, 10)
    ana.post(DAILY)
    finish(ana, 0)
    assert Statistics(board_of(ana).visitor).streak == 2


@pytest.mark.parametrize(
    ("midnight", "hours"),
    [(datetime(2027, 3, 27, 23, tzinfo=UTC), 23), (datetime(2027, 10, 30, 22, tzinfo=UTC), 25)],
)
def test_a_day_on_which_the_clocks_change_has_one_key(db, set_clock, midnight, hours):
    puzzles = []
    for hour in range(-1, hours + 1):
        set_clock(midnight + timedelta(hours=hour))
        puzzles.append(Board.start_daily(uuid4()).puzzle)
    assert [puzzles.count(puzzle) for puzzle in dict.fromkeys(puzzles)] == [1, hours, 1]


@pytest.mark.parametrize(
    ("days", "current_and_best"),
    [
        ({}, (0, 0)),
        ({8: True, 9: True}, (2, 2)),
        ({8: True, 9: True, 10: False}, (0, 2)),
        ({1: True, 2: True, 3: True, 5: True, 10: True}, (1, 3)),
        ({7: True, 8: True}, (0, 2)),
    ],
)
def test_streaks_on_the_tenth(days, current_and_best):
    assert (
        streaks({date(2027, 1, d): won for d, won in days.items()}, date(2027, 1, 10))
        == current_and_best
    )


def test_statistics_count_abandoned_games_as_lost_and_keep_hinted_ones_apart(ana, luis):
    luis.clave()
    finish(luis, 0)
    for misses in (2, 2, 6):
        ana.clave()
        finish(ana, misses)
    ana.clave()
    ana.act("restart")  # never started
    for leave in (lambda: ana.act("restart"), ana.clave):
        ana.guess(*wrong_guesses(board_of(ana).puzzle.secret, 1))
        leave()
    ana.act("hint")
    finish(ana, 0)
    ana.clave()
    ana.guess(*wrong_guesses(board_of(ana).puzzle.secret, 1))  # still in progress

    statistics = Statistics(board_of(ana).visitor)
    assert (statistics.unaided.played, statistics.unaided.percent) == (5, 40)
    assert statistics.unaided.bars == [(1, 0), (2, 0), (3, 2), (4, 0), (5, 0), (6, 0)]
    assert (statistics.hinted.played, statistics.hinted.won) == (1, 1)
    assert "Ganadas 40 %" in ana.get("/clave-secreta/estadisticas/").words


def test_the_archive_has_every_day_that_has_come_and_no_other(ana, set_clock):
    set_clock(datetime(2027, 3, 10, 12, tzinfo=UTC))
    for day in ("2027-03-11", "2026-02-30", "0001-01-01", "ayer"):
        path = f"/clave-secreta/dia/{day}/"
        assert ana.get(path).status == ana.post(path).status == 404
    assert ana.post("/clave-secreta/dia/2027-03-10/").path == ana.post(DAILY).path
    days = [href for href in ana.get("/clave-secreta/dias/").values("href") if "/dia/" in href]
    assert (len(days), days[-1]) == (10, "/clave-secreta/dia/2027-03-10/")
    assert ana.get("/clave-secreta/dias/?mes=2027-04").status == 404


@pytest.mark.parametrize("was_begun_on_its_day", [False, True])
def test_a_past_day_has_that_days_key_and_mends_no_streak(
    ana, luis, set_clock, was_begun_on_its_day
):
    for day in (8, 9, 10):
        set_clock(datetime(2027, 3, day, 12, tzinfo=UTC))
        player = luis if day == 9 else ana
        player.post(DAILY)
        finish(player, 0)
        if day == 9 and was_begun_on_its_day:
            ana.post(DAILY)
    ana.post("/clave-secreta/dia/2027-03-09/")
    assert finish(ana, 1).value("data-secret") == luis.page.value("data-secret")
    statistics = Statistics(board_of(ana).visitor)
    assert (statistics.streak, statistics.best_streak, statistics.unaided.won) == (1, 1, 3)
    assert "8 ✓1 9 ✓2 10 ✓1" in ana.get("/clave-secreta/dias/").words
