"""The ladder's problems, checked from their JSON by a brute force of this file's own."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from random import Random
from statistics import mean

import pytest

from dados.solver import problems
from dados.solver.problems import RUNGS, Act, Misconception, Problem

SAMPLE = 240
SAME = 2
USUAL = [[1, 2, 3, 4, 5, 6]] * 2


@cache
def sample(rung):
    rng = Random(rung)
    return [problems.make(rung, rng) for _ in range(SAMPLE)]


def stored(problem):
    return json.loads(json.dumps(problem))


def happens(event, roll):
    measure, numbers = event
    a, b = roll[0], roll[-1]
    return {
        "sum": sum(roll) in numbers,
        "difference": abs(a - b) in numbers,
        "highest": (a if a > b else b) in numbers,
        "face": a in numbers or b in numbers,
        "winner": (a > b and 1 in numbers) or (b > a and 2 in numbers),
    }[measure]


def hits(dice, event, clue=None):
    return [r for r in product(*dice) if happens(event, r) and (not clue or happens(clue, r))]


def on_option(kind, dice, event):
    if kind in ("which_die", "which_wins"):
        return dice[event[1][0] - 1 if kind == "which_wins" else 0]
    return event[1]


def believed(mistake, kind, dice, event, seen, clue):
    """The cells that someone gives an event: with no mistake, the true number."""
    rolls, numbers, shown = hits(dice, event, clue), event[1], on_option(kind, dice, event)
    results = {sum(roll) for roll in product(*dice)} if event[0] == "sum" else range(6)
    lately = len([total for total in seen if total in numbers])
    return {
        None: lambda: len(rolls),
        "all_equal": lambda: Fraction(6 ** len(dice) * len(numbers), len(results)),
        "unordered": lambda: len({tuple(sorted(roll)) for roll in rolls}),
        "due": lambda: -lately,
        "larger": lambda: max(shown),
        "few_rolls": lambda: Fraction(36 * lately, len(seen)),
        "smaller": lambda: -max(shown),
        "just_luck": lambda: 18,
        "one_way": lambda: len(numbers),
        "any_addends": lambda: len(hits([range(1, 13)] * 2, event)),
        "doubles_twice": lambda: sum(1 + (a == b) for a, b in rolls),
        "no_doubles": lambda: sum(a != b for a, b in rolls),
        "one_die": lambda: 6 * len(numbers) if event[0] == "face" else None,
        "usual_dice": lambda: len(hits(USUAL, event)),
        "more_pips": lambda: sum(shown),
        "worst_face": lambda: min(shown),
        "ignores_clue": lambda: len(hits(dice, event)),
        "uncounted": lambda: -len(rolls),
    }[mistake]()


def answer_of(mistake, question):
    kind, claims, seen, clue = question
    counts = [believed(mistake, kind, dice, event, seen, clue) for dice, event in claims]
    if len(counts) == 1:
        return round(counts[0]) * (10 if kind == "how_often" else 1)
    return SAME if counts[0] == counts[1] else counts.index(max(counts))


@pytest.mark.parametrize("rung", RUNGS)
def test_one_option_is_right_and_each_other_is_what_its_misconception_answers(rung):
    for problem in sample(rung):
        question, options = stored(problem)
        assert len({answer for answer, _ in options}) == len(options) == (2 if rung < 3 else 3)
        assert [mistake for _, mistake in options].count(None) == 1
        for answer, mistake in options:
            assert answer == answer_of(mistake, question)


def test_choosing_one_of_two_dice_is_never_put_down_to_thinking_them_alike():
    met = {option.mistake for problem in sample(1) for option in problem.options}
    assert met == {None, "more_pips", "uncounted"}


def test_every_misconception_comes_up():
    met = {one.mistake for rung in RUNGS for problem in sample(rung) for one in problem.options}
    assert met == {None, *Misconception}


def looks(question, answer):
    """What a guesser could go by in an option."""
    kind, claims, seen, _clue = question
    if len(claims) == 1:
        numbers = [answer]
    else:
        numbers = [] if answer == SAME else on_option(kind, *claims[answer])
    return {
        "largest number": max(numbers, default=0),
        "total": sum(numbers),
        "numbers": len(numbers),
        "length": len(" ".join(map(str, numbers))),
        "seen lately": len(claims) > 1 and len(set(numbers) & set(seen)),
    }


@pytest.mark.parametrize("rung", RUNGS)
def test_going_by_place_size_or_length_is_no_better_than_a_blind_guess(rung):
    wins = Counter()
    for problem in sample(rung):
        question, options = stored(problem)
        seen = [looks(question, answer) | {"place": at} for at, (answer, _) in enumerate(options)]
        for trait in seen[0]:
            values = [one[trait] for one in seen]
            for rank, value in enumerate(sorted(values)):
                wins[trait, rank] += (values[problem.right] == value) / values.count(value)
    # Three standard errors of the sample.
    for guess, right in wins.items():
        assert right / SAMPLE == pytest.approx(1 / len(options), abs=0.095), guess


def test_each_rung_takes_more_work_than_the_one_below():
    means = [mean(problems.work(problem.question) for problem in sample(rung)) for rung in RUNGS]
    assert all(lower < upper < 2.1 * lower for lower, upper in pairwise(means)), means


@pytest.mark.parametrize("rung", RUNGS)
def test_a_disguise_moves_the_options_and_changes_nothing_else(rung):
    problem = sample(rung)[0]
    images = [Problem.load(stored(problem), disguise) for disguise in range(6)]
    assert images[0] == problem and hash(images[0]) == hash(problem)
    assert {image.right for image in images} == set(range(len(problem.options)))
    assert {(one.question, frozenset(one.options)) for one in images} == {
        (problem.question, frozenset(problem.options))
    }


@pytest.mark.parametrize("rung", RUNGS)
def test_no_problem_repeats_within_twenty(rung):
    rng, made = Random(0), []
    for _ in range(40):
        problem = problems.make(rung, rng, made[-20:])
        assert problem not in made[-20:]
        made.append(problem)
    assert len({problem.question for problem in made[:6]}) == 6


def test_a_rung_that_has_run_out_still_gives_a_problem():
    made = list({problem.question: problem for problem in sample(3)}.values())
    assert len(made) == 11
    again = [problems.make(3, Random(seed), stored(made)) for seed in range(20)]
    assert not set(again) & set(made)
    assert made[-1].question not in {problem.question for problem in again}


@pytest.mark.parametrize("rung", RUNGS)
def test_the_steps_light_each_claims_cells_before_they_conclude(rung):
    for question, _options in sample(rung)[:10]:
        *hints, last = problems.explain(question)
        lit = [question.cells(question.claims[one.claim]) for one in hints if one.act == Act.LIGHT]
        _kind, claims, _seen, clue = stored(question)
        assert [len(cells) for cells in lit] == [len(hits(*claim, clue)) for claim in claims]
        assert last.act == Act.CONCLUDE


@pytest.mark.parametrize("rung", RUNGS)
def test_360_rolls_are_near_what_is_expected_and_seldom_on_it(rung):
    rng, tallies = Random(0), []
    for question, _options in sample(rung)[:100]:
        trial, claim = problems.roll_many(question, rng), question.claims[-1]
        assert {sum(table) for table in trial} == {360}
        tallies.append(problems.tally(question, claim, trial))
        share = Fraction(len(hits(*claim, question.clue)), 6 ** len(claim.dice))
        assert tallies[-1].expected == 360 * share
    assert sum(one.times in one.usual for one in tallies) >= 89
    assert sum(one.times == one.expected for one in tallies if one.expected) < 20


def test_the_usual_counts_are_the_binomials():
    question = next(one for one, _ in sample(3) if one.answer == 6)
    assert problems.tally(question, question.claims[0], [[10] * 36]) == (60, 60, range(46, 75))
