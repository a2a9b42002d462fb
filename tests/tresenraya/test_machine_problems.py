"""Problems, checked against a plain search of every move."""

import json
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from tests.tresenraya.brute_force import can_win, has_line, holders, runs, winners
from tresenraya.machine import problems
from tresenraya.machine.problems import COUNTS_AS, LEVELS, RUNGS, Fault, Goal, Problem
from tresenraya.machine.problems.steps import Idea, hint, steps
from tresenraya.rules import Game

HOLDS = [level for level in LEVELS if LEVELS[level].goal == Goal.HOLD]
WINS = [level for level in LEVELS if level not in HOLDS]


def sides(game):
    return game.size, game.line, frozenset(game.moves[-2::-2]), frozenset(game.moves[::-2])


def winning(game, turns):
    return [] if game.is_over else winners(*sides(game), turns)


def threatened(game):
    size, line, own, rival = sides(game)
    return winners(size, line, rival, own, 1)


@cache
def sample(level, count=None):
    size, _goal, turns, *_rest = LEVELS[level]
    count = count or (3 if (size, turns) == (5, 3) else 12)
    return [problems.make(level, Random(seed)) for seed in range(count)]


def test_every_level_is_a_rung_or_counts_as_one():
    assert sorted([*RUNGS, *COUNTS_AS]) == sorted(LEVELS) and set(COUNTS_AS.values()) < set(RUNGS)


@pytest.mark.parametrize(
    ("level", "size", "line", "turns", "marks"),
    [
        (1, 3, 3, 2, range(4, 7)),
        (2, 3, 3, 3, range(2, 4)),
        (3, 5, 4, 2, range(10, 17)),
        (4, 5, 4, 3, range(8, 15)),
    ],
)
def test_the_first_four_levels_keep_their_meaning(level, size, line, turns, marks):
    for problem in sample(level):
        game = problem.after()
        assert (game.size, game.line, problem.goal, problem.turns) == (size, line, "win", turns)
        assert len(game.moves) in marks and not threatened(game)


@pytest.mark.parametrize("level", LEVELS)
def test_play_reaches_it_and_it_has_one_answer_in_every_disguise(level):
    size, goal, turns, marks, is_threatened, *_rest = LEVELS[level]
    for made in sample(level):
        data = json.loads(json.dumps(made))
        assert Problem.load(data) == made
        for problem in (Problem.load(data, disguise) for disguise in range(8)):
            game = Game(size, problem.after().line)
            for cell in problem.moves:
                game = game.do_move(cell)
            assert (problem.goal, problem.turns) == (goal, turns) and len(game.moves) in marks
            assert bool(threatened(game)) == is_threatened and len(game.legal_moves()) > 2
            right = winners if goal == Goal.WIN else holders
            assert right(*sides(game), turns) == [problem.solution[0]]
            assert not winning(game, turns - 1 if goal == Goal.WIN else 1)


def test_the_eight_disguises_differ():
    assert len({Problem.load(sample(3)[0], disguise) for disguise in range(8)}) == 8


def test_a_block_saves_the_game_and_a_win_is_not_also_the_block():
    assert not any(winning(one.after(one.solution), 5) for one in sample(6, 60))
    assert not any(one.solution[0] in threatened(one.after()) for one in sample(7, 60))


def test_the_upper_rungs_hold_to_their_ideas():
    for problem in sample(10, 100):
        size, line, own, rival = sides(problem.after())
        assert problem.solution[0] in winners(size, line, rival, own, 2)
    assert all(threatened(one.after(one.solution[:1])) for one in sample(11, 100) + sample(12, 100))
    assert not all(threatened(one.after(one.solution[:1])) for one in sample(4, 100))


def test_every_fork_of_the_small_board_can_be_made_and_those_seen_are_avoided():
    boards = [
        (frozenset(own), frozenset(rival))
        for marks in (4, 5, 6)
        for own in combinations(range(9), marks // 2)
        for rival in combinations(set(range(9)) - set(own), (marks + 1) // 2)
    ]
    forks = {
        (own, rival)
        for own, rival in boards
        if not has_line(3, 3, own) and not has_line(3, 3, rival)
        if not can_win(3, 3, own, rival, 1) and not can_win(3, 3, rival, own, 1)
        if len(winners(3, 3, own, rival, 2)) == 1
    }
    rng, made = Random(0), set()
    for count in range(1, len(forks) + 10):
        made.add(problems.make(1, rng, avoid=made))
        assert len(made) >= min(count, 100)
        if len(made) == len(forks):
            break
    assert {sides(one.after())[2:] for one in made} == forks


def test_a_level_that_has_run_out_repeats():
    rng, made = Random(0), set()
    for _problem in range(17):
        made.add(problems.make(2, rng, avoid=made))
    assert len(made) == 16


@pytest.mark.parametrize("level", RUNGS)
def test_a_rung_has_plenty_and_no_cell_is_a_good_guess(level):
    made = sample(level, 100)
    cells = LEVELS[level].size ** 2
    answers = Counter(one.solution[0] for one in made)
    assert len(set(made)) > 50
    assert len(answers) >= cells - 2 and max(answers.values()) < 100 / cells + 10


def check_answers(problem, moves=()):
    game, turns = problem.after(moves), problem.turns - len(moves) // 2
    right = winning(game, turns)
    for cell in game.legal_moves():
        reply, fault = verdict = problems.answer_to(problem, moves, cell)
        played = game.do_move(cell)
        assert verdict == problems.answer(game, cell, turns)
        assert (fault is None) == (cell in right) and verdict.solves == bool(played.check_win())
        assert bool(reply) != played.is_over
        if not reply:
            continue
        after = played.do_move(*reply)
        if fault:
            assert not winning(after, turns - 1)
        else:
            can_last = any(not winning(played.do_move(c), 1) for c in played.legal_moves())
            assert bool(winning(after, 1)) != can_last
            check_answers(problem, (*moves, cell, *reply))
        if fault and game.size == 3:
            assert (fault == Fault.SLOWER) == (cell in winning(game, 5))
            assert (fault == Fault.LOSES) == bool(winning(played, 5))


@pytest.mark.parametrize("level", WINS)
def test_a_move_in_time_meets_the_longest_defence_and_any_other_is_refuted(level):
    for problem in sample(level):
        check_answers(problem)


@pytest.mark.parametrize("level", HOLDS)
def test_a_move_that_does_not_hold_meets_a_reply_that_wins_in_time(level):
    for problem in sample(level):
        assert problems.answer_to(problem, (), problem.solution[0]).solves
        for cell in set(problem.after().legal_moves()) - set(problem.solution):
            [reply], fault = problems.answer_to(problem, (), cell)
            assert fault == Fault.LOSES and reply in winning(problem.after([cell]), problem.turns)


def test_a_slower_win_is_not_called_a_loss():
    games = [problem.after() for problem in sample(3)]
    slower = [(g, cell) for g in games for cell in set(winning(g, 3)) - set(winning(g, 2))]
    assert {problems.answer(game, cell, 2).fault for game, cell in slower} == {Fault.SLOWER}


@pytest.mark.parametrize("level", WINS)
def test_each_step_of_a_win_says_what_its_move_does(level):
    attacks = [Idea.PREPARES, Idea.THREATENS, Idea.FORKS]
    defences = [Idea.RESISTS, Idea.BLOCKS, Idea.BLOCKS_ONE]
    for problem in sample(level, 100):
        *moves, last = made = steps(problem)
        assert tuple(step.cell for step in made) == problem.solution
        for attack, defence in zip(moves[::2], moves[1::2], strict=True):
            threats = min(len(threatened(attack.game)), 2)
            assert (attack.idea, defence.idea) == (attacks[threats], defences[threats])
            assert attack.lines and bool(defence.lines) == bool(threats)
        assert last.idea in (Idea.COMPLETES, Idea.WINS_FIRST) and last.game.check_win() == last.mark
        assert moves or (last.idea == Idea.WINS_FIRST) == LEVELS[level].is_threatened


@pytest.mark.parametrize("level", HOLDS)
def test_the_steps_of_a_defence_show_each_danger_and_the_move_in_all_of_them(level):
    for problem in sample(level, 100):
        *dangers, last = steps(problem)
        size, line, own, rival = sides(problem.after())
        assert {step.cell for step in dangers} == set(
            winners(size, line, rival, own, problem.turns)
        )
        assert (last.cell,) == problem.solution
        assert all(any(last.cell in run for run in step.lines) for step in dangers)


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_points_at_the_attackers_marks_and_then_at_the_move(level):
    for problem in sample(level):
        for played in range(0, len(problem.solution), 2):
            game = problem.after(problem.solution[:played])
            marks, step = hint(problem, problem.solution[:played])
            size, line, own, rival = sides(game)
            assert marks <= (own if problem.goal == Goal.WIN else rival)
            assert any(step.cell in run and marks & run for run in runs(size, line))
            assert not problems.answer_to(problem, problem.solution[:played], step.cell).fault
