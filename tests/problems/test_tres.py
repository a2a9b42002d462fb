"""Problemas: moves, refutations and hints."""

import re

import pytest

from tests.problems.solving import PROBLEMS, err, quickest, solve, winning_cells
from tests.tresenraya.test_machine_problems import sample
from tresenraya.models import TresProblem


@pytest.mark.parametrize("size", [3, 5])
@pytest.mark.parametrize("moves", [2, 3])
def test_it_is_won_in_just_that_many_moves(ana, size, moves):
    start = ana.post(PROBLEMS, rung=size + moves - 4)
    assert f"{start.value('data-turn')} juega y gana en {moves}" in start.words
    assert len(winning_cells(start, moves)) == 1
    assert len(solve(ana).marks) == len(start.marks) + 2 * moves - 1
    assert "sin ayuda" in ana.page.words


def test_a_wrong_move_is_refuted_and_taken_back_at_any_point(ana):
    before = ana.post(PROBLEMS, rung=4)
    for _turn in range(3):
        reply = err(ana)
        assert reply.marks == before.marks and re.search(r"fila \d, columna \d", reply.alerts[0])
        assert len(re.findall(r'class="(?:tried|refutes)-[XO]"', reply.text)) == 2
        before = ana.act("move", cell=quickest(reply)[0])
        assert not before.alerts and "tried-" not in before.text
    assert before.state == "won"


def test_a_slower_win_is_said_to_be_one(ana):
    ana.post(PROBLEMS, rung=3)
    for problem in sample(3):
        TresProblem.objects.update(data=problem)
        if slower := set(winning_cells(ana.reload(), 3)) - set(quickest(ana.page)):
            break
    assert ana.act("move", cell=min(slower)).alerts[0].startswith("También gana, pero más despacio")


def test_either_of_two_finishing_moves_wins(ana):
    ana.post(PROBLEMS)
    # X's move at 8 threatens in several cells, and O can block only one.
    TresProblem.objects.update(data=[5, [6, 0, 7, 4, 13, 20, 18, 24], [8, 5, 9]])
    ana.reload()
    cells = quickest(ana.act("move", cell=8))
    assert len(cells) > 1 and ana.act("move", cell=max(cells)).state == "won"


def test_a_hint_gives_the_row_and_then_the_cell(ana):
    [cell] = quickest(ana.post(PROBLEMS, rung=4))
    assert f"Mira la fila {cell // 5 + 1}." in ana.act("hint").words
    assert 'class="best"' not in ana.page.text
    assert re.search(rf'value="{cell}"[^>]*class="best"', ana.act("hint").text)


def test_a_cell_that_is_taken_or_missing_costs_nothing(ana):
    taken = min(ana.post(PROBLEMS).marks)
    assert [ana.act("move", cell=cell).status for cell in (taken, 9, "x", "")] == [422] * 4
    assert "sin ayuda" in solve(ana).words
