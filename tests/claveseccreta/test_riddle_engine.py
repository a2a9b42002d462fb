"""Riddles, checked against every key by a brute force that uses none of the game's code."""

import json
from functools import cache
from itertools import pairwise, permutations
from math import factorial
from random import Random
from statistics import mean

import pytest

from claveseccreta.solver import riddles
from claveseccreta.solver.riddles import (
    LEVELS,
    RUNGS,
    Fact,
    Progress,
    Reasoning,
    Riddle,
    Row,
    Rule,
    Stage,
)

SAMPLES = {3: 6, 4: 6, 13: 6, 5: 2, 14: 2}


@cache
def answers(size, keypad="0123456789"):
    return ["".join(answer) for answer in permutations(keypad, size)]


def fits(answer, row):
    colors = [
        "hit" if digit == own else "present" if digit in answer else "miss"
        for digit, own in zip(row.digits, answer, strict=True)
    ]
    if row.colors:
        return colors == list(row.colors)
    return (colors.count("hit"), colors.count("present")) == (row.hits, row.presents)


@cache
def fitting(row):
    return {answer for answer in answers(len(row.digits), row.keypad) if fits(answer, row)}


def keys(riddle, rows, facts=()):
    found = set(answers(len(riddle.key), riddle.keypad)).intersection(*map(fitting, rows))
    return [key for key in found if key[0] != "0" and all(f.is_true_of(key) for f in facts)]


@cache
def sample(level):
    return [riddles.make(level, Random(seed)) for seed in range(SAMPLES.get(level, 25))]


def stored(riddle):
    return json.loads(json.dumps(riddle))


@pytest.fixture(params=LEVELS)
def level(request):
    return request.param


def test_one_key_fits_and_no_row_is_spare(level):
    for riddle in sample(level):
        rows, key, _steps = riddle
        assert len(key) == LEVELS[level].digits and key[0] != "0" and len(rows) <= 7
        assert set.intersection(*map(fitting, rows)) == {key}
        for spare in rows:
            assert spare.digits != key and set(spare.digits) <= set(riddle.keypad)
            assert len(keys(riddle, [row for row in rows if row != spare])) > 1


def test_one_key_fits_in_any_disguise(level):
    rng = Random(level)
    for riddle in sample(level):
        for disguise in rng.randrange(factorial(9)), rng.randrange(2**31):
            rows, key, _steps = disguised = Riddle.load(stored(riddle), disguise)
            every = answers(len(key), disguised.keypad)
            assert [one for one in every if all(fits(one, row) for row in rows)] == [key]


def test_a_disguise_only_swaps_the_digits_from_1_to_9():
    data = [[], "0123456789", []]
    labels = [Riddle.load(data, disguise).key for disguise in range(0, factorial(9), 97)]
    assert len(set(labels)) == len(labels)
    assert all(one[0] == "0" and sorted(one) == sorted(data[1]) for one in labels)


def check_steps(riddle, steps, said):
    said = set(said)
    for step in steps:
        assert said.issuperset(step.needs) and said.isdisjoint(step.gives)
        left = keys(riddle, [riddle.rows[index] for index in step.rows], step.needs)
        assert all(fact.is_true_of(key) for key in left for fact in step.gives)
        assert step.gives or not left
        if step.chain:
            assert [bool(link.gives) for link in step.chain][-1:] == [False]
            assert len(step.chain) <= 4
            assert {link.rule.reasoning for link in step.chain} == {Reasoning.ONE_ROW}
            check_steps(riddle, step.chain, {*step.needs, step.gives[0].opposite})
        said.update(step.gives)
    return said


def test_each_step_follows_from_what_it_cites_and_they_reach_the_key(level):
    for riddle in sample(level):
        said = check_steps(riddle, riddle.steps, [])
        assert said >= {Fact(digit, place) for place, digit in enumerate(riddle.key)}


def test_the_steps_come_from_the_rows_alone_and_none_is_idle(level):
    for rows, _key, steps in sample(level):
        assert riddles.explain(rows, Reasoning.SUPPOSITION) == steps
        assert riddles.still_needed(steps, []) == list(range(len(steps)))


def test_a_level_needs_its_reasoning(level):
    needed = LEVELS[level].reasoning
    for rows, _key, steps in sample(level):
        assert max(step.rule.reasoning for step in steps) == needed
        assert not any(riddles.explain(rows, easier) for easier in Reasoning if easier < needed)


def test_a_riddle_survives_storage_and_a_disguise_is_the_same_riddle(level):
    riddle = sample(level)[0]
    assert Riddle.load(stored(riddle)) == riddle
    disguised = Riddle.load(stored(riddle), 123456)
    assert disguised.key != riddle.key and list(disguised.keypad) == sorted(disguised.keypad)
    assert [row[1:3] for row in disguised.rows] == [row[1:3] for row in riddle.rows]
    check_steps(disguised, disguised.steps, [])


@pytest.mark.parametrize("level", [2, 6, 9, 11])
def test_every_wrong_answer_breaks_a_row(level):
    riddle = sample(level)[0]
    for answer in answers(len(riddle.key), riddle.keypad):
        broken = [i for i, row in enumerate(riddle.rows) if not fits(answer, row)]
        assert riddle.broken_row(answer) == (None if answer == riddle.key else broken[0])


def test_the_lock_puzzle_starts_with_the_row_that_has_nothing():
    rows = [Row("682", 1, 0), Row("614", 0, 1), Row("256", 0, 2), Row("738", 0, 0)]
    first = riddles.explain([*rows, Row("785", 0, 1)], Reasoning.SUPPOSITION)[0]
    assert first[:3] == (Rule.DIGITS_FULL, (3,), ())
    assert set(first.gives) == {Fact(digit, holds=False) for digit in "738"}


def test_rows_that_several_keys_fit_have_no_explanation():
    assert riddles.explain([Row("123", 0, 0), Row("456", 0, 3)], Reasoning.SUPPOSITION) == ()


@pytest.mark.parametrize("level", range(1, 6))
def test_steps_that_the_notes_show_are_not_needed(level):
    for _rows, key, steps in sample(level):
        notes = [Fact(digit, holds=digit in key) for digit in "0123456789"]
        needed = [steps[index] for index in riddles.still_needed(steps, notes)]
        assert needed and all(step.gives[0].place is not None for step in needed if step.chain)
        said = set(notes)
        for step in needed:
            assert any(fact.place is not None for fact in step.gives)
            unsaid = set(step.needs) - said
            assert all(not fact.holds and fact.digit not in key for fact in unsaid)
            said.update(step.gives)


def test_each_level_is_one_rung_a_little_harder_than_the_last():
    assert sorted(RUNGS) == sorted(LEVELS)
    efforts = [mean(riddles.make(n, Random(seed)).effort for seed in range(15)) for n in RUNGS]
    assert all(1 < harder / easier < 1.6 for easier, harder in pairwise(efforts))


def test_the_bottom_rungs_are_one_row_of_colours_and_a_few_keys():
    for level in RUNGS[:3]:
        for riddle in sample(level):
            [row] = riddle.rows
            assert len(riddle.keypad) <= 4 and len(row.colors) == len(riddle.key)
            assert ("present" in row.colors) == (level != RUNGS[0])


@pytest.mark.parametrize("level", [n for n in LEVELS if LEVELS[n].board.keys < 10])
def test_a_small_level_gives_sixty_riddles_with_no_repeat(level):
    rng, made = Random(level), []
    for _ in range(60):
        made.append(riddles.make(level, rng, avoid=stored(made)))
    assert len({frozenset(row[:3] + row.colors for row in one.rows) for one in made}) == 60


def test_a_level_that_is_spent_repeats_itself_and_does_not_hang():
    rng = Random(0)
    every = {one.likeness: one for one in (riddles.make(6, rng) for _ in range(1200))}
    assert len(every) == 9 * 8 * 2
    assert riddles.make(6, rng, avoid=every.values()).likeness in every


def test_a_disguise_or_another_order_is_a_repeat_but_for_the_smallest():
    for level, is_repeat in (6, False), (9, True), (3, True):
        riddle = sample(level)[0]
        assert riddle._replace(rows=riddle.rows[::-1]).likeness == riddle.likeness
        assert (Riddle.load(stored(riddle), 123456).likeness == riddle.likeness) == is_repeat


def test_a_stored_supposition_unfolds_into_moments():
    out, held = [["0", None, False], ["7", None, False]], ["8", None, True]
    chain = [["digits_full", [0], [held], out, []], ["hits_short", [1], out, [], []]]
    step = ["supposition", [0, 1], [], [["8", None, False]], chain]
    riddle = Riddle.load([[["807", 0, 1], ["701", 1, 0]], "123", [step]])
    suppose, follow, fail, conclude = riddles.unfold(riddle.steps)
    assert (suppose.stage, suppose.supposed) == (Stage.SUPPOSE, (Fact("8"),))
    assert (follow.stage, follow.step.rows, len(follow.supposed)) == (Stage.FOLLOW, (0,), 3)
    assert (fail.stage, fail.step.rows, fail.supposed) == (Stage.FAIL, (1,), follow.supposed)
    assert (conclude.stage, conclude.supposed) == (Stage.CONCLUDE, ())
    assert conclude.step.gives == (Fact("8", holds=False),)


def test_hints_tell_one_moment_at_a_time_until_all_is_told(level):
    riddle, progress, told = sample(level)[0], Progress(), []
    while not (progress := riddles.next_hint(riddle, progress, [])).is_all_told:
        if progress.explained is not None:
            told.append(riddles.moments_of(riddle.steps[progress.explained])[-1])
        elif progress.unfolded:
            told.append(riddles.moments_of(riddle.steps[progress.pointed])[progress.unfolded - 1])
        else:
            assert riddle.steps[progress.pointed].rows and not riddle.is_in_colors
    assert told == riddles.unfold(riddle.steps)
    assert progress.shown == list(range(len(riddle.steps)))
