"""Problems, checked against a plain search of every move."""

import json
from functools import cache
from random import Random

import pytest

from tresenraya.machine import problems
from tresenraya.machine.problems import LEVELS, Fault, Problem
from tresenraya.rules import Game, lines

SAMPLES = {1: 30, 2: 10, 3: 10, 4: 3}


@cache
def has_line(size, line, cells):
    return any(cells.issuperset(run) for run in lines(size, line))


@cache
def winners(size, line, own, rival, turns):
    """Each move that wins within so many turns, whatever the replies."""
    free = set(range(size**2)) - own - rival

    def wins(cell):
        mine, replies = own | {cell}, free - {cell}
        return has_line(size, line, mine) or (
            turns > 1
            and bool(replies)
            and all(
                not has_line(size, line, rival | {reply})
                and winners(size, line, mine, rival | {reply}, turns - 1)
                for reply in replies
            )
        )

    return [cell for cell in free if wins(cell)]


def winning(game, turns):
    if game.is_over or not turns:
        return []
    own, rival = frozenset(game.moves[-2::-2]), frozenset(game.moves[::-2])
    return winners(game.size, game.line, own, rival, turns)


@cache
def sample(level):
    return [problems.make(level, Random(seed)) for seed in range(SAMPLES[level])]


@pytest.mark.parametrize("level", LEVELS)
def test_play_reaches_it_and_just_one_move_wins_that_fast(level):
    size, turns, _marks = LEVELS[level]
    for problem in sample(level):
        game = Game(size, problem.after().line)
        for cell in problem.moves:
            game = game.do_move(cell)
        assert problem.turns == turns
        assert winning(game, turns) == [problem.solution[0]] and not winning(game, turns - 1)
        rival = frozenset(game.moves[::-2])
        assert not any(has_line(size, game.line, rival | {cell}) for cell in game.legal_moves())
        assert problem.after(problem.solution).check_win() == game.turn


def check_answers(game, turns):
    for cell in game.legal_moves():
        reply, fault = problems.answer(game, cell, turns)
        assert (fault is None) == (cell in winning(game, turns))
        played = game.do_move(cell)
        assert bool(reply) != played.is_over
        if not reply:
            continue
        after = played.do_move(*reply)
        if fault:
            assert not winning(after, turns - 1)
        else:
            can_last = any(not winning(played.do_move(c), 1) for c in played.legal_moves())
            assert bool(winning(after, 1)) != can_last
            check_answers(after, turns - 1)
        if fault and game.size == 3:
            assert (fault == Fault.SLOWER) == (cell in winning(game, 5))
            assert (fault == Fault.LOSES) == bool(winning(played, 5))


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_in_time_meets_the_longest_defence_and_any_other_is_refuted(level):
    for problem in sample(level):
        check_answers(problem.after(), problem.turns)


def test_a_slower_win_is_not_called_a_loss():
    games = [problem.after() for problem in sample(3)[:4]]
    slower = [(g, cell) for g in games for cell in winning(g, 3) if cell not in winning(g, 2)]
    assert {problems.answer(game, cell, 2).fault for game, cell in slower} == {Fault.SLOWER}


def test_a_turned_problem_is_the_same_problem():
    problem = sample(3)[0]
    data = json.loads(json.dumps(problem))
    images = [Problem.load(data, symmetry) for symmetry in range(8)]
    assert images[0] == problem and len(set(images)) == 8
    for image in images:
        assert winning(image.after(), 2) == [image.solution[0]]
