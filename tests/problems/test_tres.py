"""Problemas: moves, refutations and hints."""

import re

import pytest

from tests.problems.solving import PROBLEMS, err, quickest, solve, winning_cells
from tests.tresenraya.test_machine_problems import sample
from tresenraya.models import TresAttempt, TresProblem
from tresenraya.problems.ladder import LADDER

RUNGS = range(1, len(LADDER.rungs) + 1)


def noted(page, note):
    return set(map(int, re.findall(rf'value="(\d+)"[^>]*class="{note}"', page.text)))


def pose(player, level, size, moves, solution):
    """Put the player before a chosen problem."""
    player.post(PROBLEMS, rung=LADDER.rung_of(level).number)
    TresProblem.objects.update(data=[size, moves, solution])
    return player.reload()


@pytest.mark.parametrize("rung", RUNGS)
def test_the_page_says_what_is_asked_and_one_move_does_it(ana, rung):
    start = ana.post(PROBLEMS, rung=rung)
    goal, moves = start.value("data-goal"), int(start.value("data-moves"))
    assert f"raya de {start.value('data-line')}" in start.words.lower()
    assert len(quickest(start)) == 1 and ('class="example' in start.text) == (moves == 1)
    assert not noted(start, '[^"]+')
    added = 1 if goal == "hold" else 2 * moves - 1
    assert len(solve(ana).marks) == len(start.marks) + added
    assert "sin ayuda" in ana.page.words


@pytest.mark.parametrize("rung", RUNGS)
def test_hints_light_the_marks_and_then_the_cell_and_each_step_is_shown(ana, rung):
    start = ana.post(PROBLEMS, rung=rung)
    first = ana.act("hint")
    assert set() < noted(first, "lit") <= set(start.marks) and not noted(first, "best")
    assert noted(ana.act("hint"), "best") == set(quickest(start))
    assert err(ana).alerts and TresAttempt.objects.get().mistake in LADDER.mistakes
    steps = solve(ana).values("data-step")
    boards = [ana.get(f"{ana.page.path}?step={step}") for step in steps]
    assert steps and all(noted(board, "(?:last|won|supposed-.)") for board in boards)


def test_the_moves_that_are_left_are_counted_down(ana):
    page = ana.post(PROBLEMS, rung=9)
    for left in "321":
        assert page.value("data-moves") == left
        page = ana.act("move", cell=quickest(page)[0])


# Each is a level, a board, its marks and its solution.
COMPLETE = 5, 3, [0, 3, 1, 7], [2]
BLOCK = 6, 3, [0, 4, 1], [2]
WIN_FIRST = 7, 3, [0, 3, 1, 4], [2]
FORK = 3, 5, [6, 0, 7, 4, 13, 20, 18, 24], [8, 5, 9]


@pytest.mark.parametrize(
    ("problem", "cell", "mistake", "remark"),
    [
        (COMPLETE, 5, "own_line", "Ahí no haces raya"),
        (BLOCK, 8, "rival_line", "Así pierdes: X hace raya en la fila 1, columna 3."),
        (WIN_FIRST, 5, "blocks", "Ahí no haces raya"),
        (WIN_FIRST, 8, "own_line", "Así pierdes: O hace raya en la fila 2, columna 3."),
        (FORK, 5, "idle_threat", ""),
        (FORK, 21, "own_fork", ""),
    ],
)
def test_a_wrong_move_is_told_apart(ana, problem, cell, mistake, remark):
    pose(ana, *problem)
    assert ana.act("move", cell=cell).alerts[0].startswith(remark)
    assert TresAttempt.objects.get().mistake == mistake


def test_a_missed_fork_is_played_out(ana):
    ana.post(PROBLEMS, rung=7)
    assert "hace una doble amenaza" in err(ana).alerts[0]
    assert TresAttempt.objects.get().mistake == "rival_fork"


def test_a_child_who_errs_is_shown_the_line_and_the_same_tap_is_answered(ana):
    pose(ana, *BLOCK)
    assert noted(ana.act("move", cell=8), "lit") == {0, 1}
    again = ana.act("move", cell=8)
    assert again.status == 422 and "Acabas de probar esa casilla" in again.words


def test_a_stored_problem_of_the_level_that_is_no_rung_still_plays(ana):
    ana.post(PROBLEMS, rung=1)
    TresProblem.objects.update(level=2, data=sample(2)[0])
    TresAttempt.objects.update(level=2)
    assert ana.reload().value("data-rung") == "9" and "gana en 3. Raya de 3" in ana.page.words
    assert solve(ana).state == "won"


def test_a_wrong_move_is_refuted_and_taken_back_at_any_point(ana):
    before = ana.post(PROBLEMS, rung=11)
    for _turn in range(3):
        reply = err(ana)
        assert reply.marks == before.marks and re.search(r"fila \d, columna \d", reply.alerts[0])
        assert len(re.findall(r'class="(?:tried|refutes)-[XO]"', reply.text)) == 2
        before = ana.act("move", cell=quickest(reply)[0])
        assert not before.alerts and "tried-" not in before.text
    assert before.state == "won"


def test_a_slower_win_is_said_to_be_one(ana):
    ana.post(PROBLEMS, rung=8)
    for problem in sample(3):
        TresProblem.objects.update(data=problem)
        if slower := set(winning_cells(ana.reload(), 3)) - set(quickest(ana.page)):
            break
    assert ana.act("move", cell=min(slower)).alerts[0].startswith("También gana, pero más despacio")


def test_either_of_two_finishing_moves_wins(ana):
    # X's move at 8 threatens in several cells, and O can block only one.
    pose(ana, *FORK)
    cells = quickest(ana.act("move", cell=8))
    assert len(cells) > 1 and ana.act("move", cell=max(cells)).state == "won"


def test_a_cell_that_is_taken_or_missing_costs_nothing(ana):
    taken = min(ana.post(PROBLEMS).marks)
    assert [ana.act("move", cell=cell).status for cell in (taken, 9, "x", "")] == [422] * 4
    assert "sin ayuda" in solve(ana).words
