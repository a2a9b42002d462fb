"""Time in which the server was down or asleep counts against nobody."""

import pytest

from config.classroom.models import Classroom, Round
from config.core.downtime import Heartbeat
from tests.clock import Clock
from tests.rooms import begin, lobby


@pytest.fixture
def clock(db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    with Clock() as clock:
        yield clock


def stop_for(clock, **time):
    """Stop a server, and later start one with two workers."""
    Heartbeat().beat()
    clock.wait(**time)
    Heartbeat().catch_up()
    Heartbeat().catch_up()


def online(ana, luis):
    luis.get(ana.tres(opponent="online").path)
    luis.act("join")
    for player, cell in ((ana, 0), (luis, 4), (ana, 8)):
        player.reload()
        player.play(cell)


@pytest.mark.parametrize("gap", [10, 300, 90 * 24 * 3600])
def test_a_rival_keeps_what_was_left_of_their_minute_and_no_more(clock, ana, luis, gap):
    online(ana, luis)
    clock.wait(seconds=40)
    stop_for(clock, seconds=gap)
    clock.wait(seconds=12)
    assert ana.act("claim").status == 422
    clock.wait(seconds=9)
    assert ana.act("claim").state == "won"


def test_whoever_was_overdue_before_still_is(clock, ana, luis):
    online(ana, luis)
    clock.wait(seconds=61)
    stop_for(clock, minutes=5)
    assert ana.act("claim").state == "won"


def test_a_request_that_finds_the_computer_has_slept_gives_the_time_back(clock, ana, luis):
    online(ana, luis)
    worker = Heartbeat()
    worker.beat()
    clock.wait(minutes=5)
    worker.catch_up()
    assert ana.act("claim").status == 422


@pytest.mark.both
def test_a_seat_at_dados_cannot_be_freed_for_the_gap(clock, ana, luis):
    ana.post("/dados/", player1="Ana", player2="Luis", apart=1)
    luis.get(ana.path)
    luis.act("join", seat=2)
    stop_for(clock, minutes=5)
    assert luis.act("reclaim", seat=1).status == 403
    clock.wait(seconds=61)
    assert luis.act("reclaim", seat=1).status == 200


@pytest.mark.both
def test_a_timed_round_and_its_games_go_on_from_where_they_stood(clock, new_visitor):
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, "tresenraya", minutes=2)
    stop_for(clock, minutes=30)
    assert [pupil.act("machine").status for pupil in pupils] == [422, 422]
    clock.wait(seconds=110)
    host.reload()
    assert Classroom.objects.get().is_racing
    clock.wait(seconds=11)
    host.reload()
    assert Round.objects.get().closed_at == Classroom.objects.get().deadline


def test_a_round_whose_time_was_up_before_gets_no_more(clock, new_visitor):
    host, pupils = lobby(new_visitor, 1)
    begin(host, pupils, "tresenraya", minutes=2)
    clock.wait(seconds=121)
    stop_for(clock, minutes=30)
    host.reload()
    assert not Classroom.objects.get().is_racing
