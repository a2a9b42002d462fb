import re

import pytest
from django.utils import timezone

from config.core.models import PATIENCE
from tests.rooms import begin, finish_round, lobby, member, totals
from tests.tresenraya.test_online import take_turns
from tresenraya.models import Match


@pytest.fixture
def game(new_visitor):
    """A host, and two pupils at one board: X and O."""
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, "tresenraya")
    return host, *sorted(pupils, key=lambda pupil: "Tu turno" not in pupil.page.words)


def points(*pupils):
    return [int(pupil.reload().value("data-points")) for pupil in pupils]


def test_the_last_game_to_end_closes_the_round(game):
    host, x, o = game
    take_turns((x, 0), (o, 3), (x, 1), (o, 4), (x, 2))
    assert (host.reload().state, points(x, o)) == ("won", [10, 0])


def test_there_is_no_undo_hint_or_rematch(new_visitor):
    host, pupils = lobby(new_visitor, 3)
    begin(host, pupils, "tresenraya")
    for pupil in pupils:
        pupil.play(min(set(range(9)) - set(pupil.reload().marks)))
        page = pupil.send("GET", f"{pupil.path}?hint=1", None)
        assert not re.search("Deshacer|Pista|Revancha|Reiniciar", page.words)
        assert pupil.act("undo").status == pupil.act("restart").status == 422


@pytest.mark.parametrize(
    ("moves", "is_overdue", "result"),
    [
        (0, False, [5, 5]),
        (0, True, [0, 10]),
        (1, False, [10, 0]),
        (2, False, [5, 5]),
        (2, True, [0, 10]),
    ],
)
def test_an_unfinished_game_is_a_draw_unless_one_side_was_absent(game, moves, is_overdue, result):
    host, x, o = game
    for turn in [(x, 0), (o, 4)][:moves]:
        take_turns(turn)
    if is_overdue:
        Match.objects.update(moved_at=timezone.now() - PATIENCE)
    finish_round(host)
    assert points(x, o) == result


@pytest.mark.parametrize("has_moved", [False, True])
@pytest.mark.parametrize(("is_overdue", "result"), [(False, 5), (True, 0)])
def test_stalling_against_the_machine_earns_no_draw(new_visitor, has_moved, is_overdue, result):
    host, (first,) = lobby(new_visitor, 1)
    begin(host, [first], "tresenraya")
    latecomer = new_visitor()  # who always opens
    latecomer.post(f"{host.path}join", nickname="Tarde")
    if has_moved:
        latecomer.play(4)
    if is_overdue:
        Match.objects.update(moved_at=timezone.now() - PATIENCE)
    finish_round(host)
    assert points(latecomer) == [result]


def test_an_erased_pupil_keeps_nobody_waiting(game):
    host, x, o = game
    x.post("/perfil/erase")
    assert points(o) == [10]
    begin(host, [o], "tresenraya")
    assert "Anónimo" not in o.page.words
    assert Match.objects.filter(outcome="").get().against_machine


def test_a_removed_pupils_rival_wins_at_once(new_visitor):
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, "tresenraya")
    host.act("expel", member=member(host, "Peque 2"))
    assert totals(host) == {"Peque 1": 10}


def test_nobody_waits_twice_for_an_absent_pupil_who_is_paired_again_on_returning(new_visitor):
    host, (present, absent) = lobby(new_visitor, 2)
    rivals = []
    for round in range(4):
        if round == 3:
            absent.get(host.path)
        begin(host, [present, absent] if round else [present], "tresenraya")
        rivals.append("Peque 2" in present.page.words)
        finish_round(host)
    assert rivals == [True, False, False, True]
