"""Nobody wins by a request to undo, and nobody stalls by one."""

from datetime import timedelta

import pytest
from django.db.models import F

from tests.rooms import begin, lobby
from tests.tresenraya.test_online import take_turns
from tresenraya.models import Match


@pytest.fixture(autouse=True)
def anas_turn(ana, luis):
    luis.get(ana.tres(opponent="online").path)
    luis.act("join")
    take_turns((ana, 0), (luis, 4))


def wait(seconds):
    Match.objects.update(moved_at=F("moved_at") - timedelta(seconds=seconds))


def do(player, action, **fields):
    player.reload()
    return player.act(action, **fields)


def own_clock(player):
    page = player.reload()
    assert 'id="own-clock" >' in " ".join(page.text.split())
    return int(page.values("data-countdown")[-1])


def test_whoever_owes_an_answer_cannot_claim_and_a_refusal_leaves_a_minute(ana, luis):
    do(ana, "undo")
    wait(300)
    assert "Aceptar" in luis.reload().words
    assert do(luis, "claim").status == do(ana, "claim").status == 422
    do(luis, "decline")
    assert do(luis, "claim").status == 422
    assert own_clock(ana) > 55
    assert ana.play(8).status == 200


def test_whoever_owes_an_answer_cannot_void_the_game_either(ana, luis):
    do(ana, "undo")
    wait(300)
    assert do(luis, "leave").state == "lost"


def test_a_rival_who_never_answers_is_put_on_the_clock_by_moving(ana):
    do(ana, "undo")
    ana.play(8)
    wait(60)
    assert do(ana, "claim").state == "won"


def test_asking_again_buys_little_and_then_nothing(ana, luis):
    for least, most in ((55, 60), (15, 20)):
        assert do(ana, "undo").status == 200
        wait(300)
        do(luis, "decline")
        assert least < own_clock(ana) <= most
    assert "dos veces" in do(ana, "undo").alerts[0]
    wait(20)
    assert do(luis, "claim").state == "won"


def test_withdrawing_a_request_earns_no_time(ana, luis):
    do(ana, "undo")
    wait(60)
    assert "no acepta" not in do(ana, "decline").words
    assert do(luis, "claim").state == "won"


def test_asking_once_overdue_is_refused(ana, luis):
    wait(60)
    assert do(ana, "undo").status == 422
    assert do(luis, "claim").state == "won"


def test_a_request_in_the_rivals_last_seconds_leaves_them_time(ana, luis):
    wait(58)
    do(luis, "undo")
    assert 15 < own_clock(ana) <= 20
    wait(20)
    assert do(luis, "claim").state == "won"


def test_what_changes_nothing_leaves_the_rivals_move_current(ana, luis):
    do(luis, "undo")
    ana.reload()
    assert [do(luis, action).status for action in ("undo", "name", "join")] == [200] * 3
    assert do(luis, "name", name="Luis").status == 200
    assert "Luis" in ana.play(8).words
    luis.reload()
    assert do(ana, "decline").status == 422
    assert luis.play(1).status == 200


def test_a_pupil_sees_their_clock_against_a_classmate_or_the_machine(new_visitor):
    host, pupils = lobby(new_visitor, 3)
    begin(host, pupils, "tresenraya")
    to_move = [pupil for pupil in pupils if "Tu turno" in pupil.reload().words]
    assert [own_clock(pupil) > 50 for pupil in to_move] == [True, True]
