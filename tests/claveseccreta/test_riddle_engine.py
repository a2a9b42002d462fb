"""Riddles, checked against every key."""

import json
from functools import cache
from itertools import permutations
from random import Random

import pytest

from claveseccreta.rules import count, score
from claveseccreta.solver import riddles
from claveseccreta.solver.riddles import LEVELS, Fact, Reasoning, Riddle, Row, Rule

SAMPLES = {1: 25, 2: 25, 3: 10, 4: 10, 5: 2}


@cache
def answers(size):
    return ["".join(answer) for answer in permutations("0123456789", size)]


@cache
def fitting(row):
    return {key for key in answers(len(row.digits)) if count(score(key, row.digits)) == row[1:]}


def keys(size, rows, facts=()):
    found = set(answers(size)).intersection(*map(fitting, rows))
    return [key for key in found if key[0] != "0" and all(f.is_true_of(key) for f in facts)]


@cache
def sample(level):
    return [riddles.make(level, Random(seed)) for seed in range(SAMPLES[level])]


@pytest.fixture(params=LEVELS)
def level(request):
    return request.param


def test_one_key_fits_and_no_row_is_spare(level):
    for rows, key, _steps in sample(level):
        assert len(key) == LEVELS[level].digits and key[0] != "0" and len(rows) <= 7
        assert set.intersection(*map(fitting, rows)) == {key}
        for spare in rows:
            assert len(keys(len(key), [row for row in rows if row != spare])) > 1


def check_steps(rows, size, steps, said):
    said = set(said)
    for step in steps:
        assert said.issuperset(step.needs) and said.isdisjoint(step.gives)
        left = keys(size, [rows[index] for index in step.rows], step.needs)
        assert all(fact.is_true_of(key) for key in left for fact in step.gives)
        assert step.gives or not left
        if step.chain:
            assert [bool(link.gives) for link in step.chain][-1:] == [False]
            assert len(step.chain) <= 4
            assert {link.rule.reasoning for link in step.chain} == {Reasoning.ONE_ROW}
            check_steps(rows, size, step.chain, {*step.needs, step.gives[0].opposite})
        said.update(step.gives)
    return said


def test_each_step_follows_from_what_it_cites_and_they_reach_the_key(level):
    for rows, key, steps in sample(level):
        said = check_steps(rows, len(key), steps, [])
        assert said >= {Fact(digit, place) for place, digit in enumerate(key)}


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
    data = json.loads(json.dumps(riddle))
    assert Riddle.load(data) == riddle
    rows, key, steps = Riddle.load(data, 123456)
    assert key != riddle.key and keys(len(key), rows) == [key]
    assert [row[1:] for row in rows] == [row[1:] for row in riddle.rows]
    check_steps(rows, len(key), steps, [])


def test_every_wrong_answer_breaks_a_row():
    riddle = sample(2)[0]
    for answer in answers(3):
        broken = [i for i, row in enumerate(riddle.rows) if answer not in fitting(row)]
        assert riddle.broken_row(answer) == (None if answer == riddle.key else broken[0])


def test_the_lock_puzzle_starts_with_the_row_that_has_nothing():
    rows = [Row("682", 1, 0), Row("614", 0, 1), Row("256", 0, 2), Row("738", 0, 0)]
    first = riddles.explain([*rows, Row("785", 0, 1)], Reasoning.SUPPOSITION)[0]
    assert first[:3] == (Rule.DIGITS_FULL, (3,), ())
    assert set(first.gives) == {Fact(digit, holds=False) for digit in "738"}


def test_rows_that_several_keys_fit_have_no_explanation():
    assert riddles.explain([Row("123", 0, 0), Row("456", 0, 3)], Reasoning.SUPPOSITION) == ()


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
