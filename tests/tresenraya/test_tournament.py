import re
from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.models import PATIENCE
from tests.rooms import begin, finish_round, lobby, pupil_id, results
from tests.tresenraya.test_online import take_turns
from tresenraya.models import Match


@pytest.fixture
def game(new_visitor):
    """A host, and two pupils at one board: X and O."""
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, "tresenraya")
    return host, *sorted(pupils, key=lambda pupil: "Tu turno" not in pupil.page.words)


def points(host, *pupils):
    """Their points for the latest round, or None for whoever has no score."""
    table = results(host)
    names = (re.search(r"No soy (\w+ ?\d?)", pupil.reload().words)[1].strip() for pupil in pupils)
    return [table[name][-1] for name in names]


def wait(time=PATIENCE):
    Match.objects.update(moved_at=timezone.now() - time)


def test_the_last_game_to_end_closes_the_round(game):
    host, x, o = game
    take_turns((x, 0), (o, 3), (x, 1), (o, 4), (x, 2))
    assert (host.reload().state, points(host, x, o)) == ("won", [10, 0])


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
        (0, False, [None, None]),
        (0, True, [None, None]),
        (1, False, [10, None]),
        (2, False, [5, 5]),
        (2, True, [0, 10]),
    ],
)
def test_an_unfinished_game_is_a_draw_unless_one_side_was_absent(game, moves, is_overdue, result):
    host, x, o = game
    for turn in [(x, 0), (o, 4)][:moves]:
        take_turns(turn)
    if is_overdue:
        wait()
    finish_round(host)
    assert points(host, x, o) == result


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
        wait()
    finish_round(host)
    assert points(host, latecomer) == [result if has_moved else None]


@pytest.mark.parametrize("has_begun", [False, True])
def test_an_erased_pupil_keeps_nobody_waiting(game, has_begun):
    host, x, o = game
    if has_begun:
        take_turns((x, 0), (o, 4))
    x.post("/perfil/erase")
    if has_begun:
        assert points(host, o) == [10]
        begin(host, [o], "tresenraya")
    assert "Anónimo" not in o.reload().words
    assert len(o.play(4).marks) == 2


@pytest.mark.parametrize("opening", [[], [4]])
def test_a_pupil_whose_rival_has_not_begun_can_soon_have_the_machine(game, opening):
    host, x, o = game
    waiting, idle = (x, o) if opening else (o, x)
    for cell in opening:
        x.play(cell)
    assert 0 < int(waiting.reload().value("data-countdown")) <= 20
    assert waiting.act("machine").status == 422
    wait(timedelta(seconds=20))
    idle.reload()
    assert idle.act("machine").status == 422
    assert "Jugar con la máquina" in waiting.reload().words
    assert len(waiting.act("machine").marks) == 2 * len(opening)
    assert len(waiting.play(min(set(range(9)) - set(waiting.page.marks))).marks) >= 2
    assert (idle.reload().marks, "Tu turno" in idle.page.words) == ({}, True)
    finish_round(host)
    assert points(host, waiting, idle) == [5, None]


def test_nobody_claims_or_is_given_a_win_without_moving(game):
    _, x, o = game
    wait()
    assert o.act("claim").status == x.act("resign").status == 422


@pytest.mark.parametrize(("is_undone", "result"), [(True, [10, 0]), (False, [10])])
def test_a_removal_leaves_the_game_as_it_is(game, is_undone, result):
    host, x, o = game
    take_turns((x, 0), (o, 3))
    number = pupil_id(host, re.search(r"No soy (\w+ \d)", o.reload().words)[1])
    assert "puede perder su partida" in host.get(f"{host.path}alumnos/{number}/").words
    host.act("expel", pupil=number)
    if is_undone:
        host.act("readmit", pupil=number)
        take_turns((x, 1), (o, 4), (x, 2))
    else:
        finish_round(host)
    assert points(host, *(x, o)[: len(result)]) == result


def play_a_round(host, present):
    """The pupil plays to the end if they can, and says whether they met a classmate."""
    begin(host, [present], "tresenraya")
    has_rival = "Máquina" not in present.page.words
    while present.page.state == "playing" and "Tu turno" in present.page.words:
        present.play(min(set(range(9)) - set(present.page.marks)))
    return has_rival


def test_nobody_waits_twice_for_an_absent_pupil_who_is_paired_again_on_returning(new_visitor):
    host, (present, absent) = lobby(new_visitor, 2)
    rivals = []
    for round in range(4):
        if round == 2:
            assert "Estoy aquí" in absent.get(host.path).words
            begin(host, [present], "tresenraya")
            absent.post(f"{host.path}join")
            while present.page.state == "playing":  # the others finish first
                present.play(min(set(range(9)) - set(present.page.marks)))
            continue
        rivals.append(play_a_round(host, present))
        finish_round(host)
    assert rivals == [True, False, True]


def test_a_void_round_marks_nobody_absent(game):
    host, x, o = game
    x.play(4)
    finish_round(host)
    host.act("void", round=1)
    assert play_a_round(host, o)


def test_the_projector_shows_who_plays_whom_and_who_plays_the_machine(new_visitor):
    host, pupils = lobby(new_visitor, 5)
    begin(host, pupils, "tresenraya")
    rows = re.findall(r"<li id=.*?</li>", host.page.text, re.S)
    shown = {frozenset(re.findall(r"Peque \d|Máquina", row)) for row in rows}
    boards = {frozenset(re.findall(r"[XO] (Peque \d|Máquina)", p.page.words)) for p in pupils}
    assert (shown, len(shown)) == (boards, 3)
