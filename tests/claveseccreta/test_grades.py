"""Skill and luck, by their properties."""

from itertools import permutations
from random import Random
from statistics import mean

import pytest

from claveseccreta.rules import new_secret
from claveseccreta.solver import count_keys, review, solve, suggest
from tests.claveseccreta.test_solver_review import played

SIZES = [(3, "colors"), (5, "colors"), (10, "colors"), (4, "counts"), (6, "counts")]


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(("digits", "mode"), SIZES)
def test_the_solvers_own_guesses_score_at_least_95(digits, mode, strict):
    secret = new_secret(digits, Random(digits))
    guesses = solve(secret, mode, 12, strict=strict)
    steps = review(digits, mode, played(secret, mode, *guesses), attempts=12, strict=strict)
    assert guesses[-1] == secret
    assert min(step.skill for step in steps) >= 95
    assert not (strict and any(step.contradiction for step in steps))


@pytest.mark.parametrize("attempts", [2, 6])
@pytest.mark.parametrize(("digits", "mode"), SIZES)
def test_a_repeated_guess_scores_0(digits, mode, attempts):
    guess = "1234567890"[:digits]
    history = played("9876543210"[:digits], mode, guess, guess)
    assert review(digits, mode, history, attempts=attempts)[1].skill == 0


@pytest.mark.parametrize("mode", ["colors", "counts"])
def test_over_all_secrets_luck_averages_50_and_skill_never_changes(mode):
    secrets = ["".join(key) for key in permutations("0123456789", 3) if key[0] != "0"]
    steps = [review(3, mode, played(secret, mode, "102"))[0] for secret in secrets]
    assert mean(step.luck for step in steps) == pytest.approx(49.5, abs=0.5)
    assert len({step.skill for step in steps}) == 1
    assert mean(step.after for step in steps) == pytest.approx(steps[0].average)
    by_keys_left = sorted(steps, key=lambda step: (step.after, -step.luck))
    assert [step.luck for step in by_keys_left] == sorted((s.luck for s in steps), reverse=True)


def test_luck_averages_50_where_it_is_sampled_too():
    rng = Random(0)
    steps = [
        review(7, "colors", played(new_secret(7, rng), "colors", "1234567"))[0] for _ in range(300)
    ]
    assert mean(step.luck for step in steps) == pytest.approx(50, abs=4)


def test_openings_that_differ_only_in_their_digits_names_score_alike():
    skills = {
        review(5, "colors", played("64710", "colors", one))[0].skill for one in ("12345", "97531")
    }
    assert skills == {99}


def test_the_last_attempts_suggestion_could_win():
    history = played("64710", "colors", "46712", "46721", "64172", "24716", "64712")
    last = review(5, "colors", history, attempts=5)[-1]
    assert last.suggestion == suggest(5, "colors", history[:4], last_attempt=True)
    assert count_keys(5, "colors", history[:4] + played(last.suggestion, "colors", last.suggestion))


def test_a_probe_is_told_from_a_slip_by_its_worth():
    assert review(5, "colors", played("64710", "colors", "12345", "67890"))[1].is_probe
    assert not review(5, "colors", played("10345", "colors", "10346", "10362"))[1].is_probe


def test_the_median_is_what_luck_ranks_against():
    secrets = ["".join(key) for key in permutations("0123456789", 3) if key[0] != "0"]
    steps = [review(3, "colors", played(secret, "colors", "102"))[0] for secret in secrets]
    assert {step.median for step in steps} == {sorted(s.after for s in steps)[len(steps) // 2]}


@pytest.mark.parametrize(("digits", "mode"), SIZES)
def test_luck_and_the_median_never_disagree(digits, mode):
    rng = Random(1)
    for _ in range(12):
        secret, *guesses = (new_secret(digits, rng) for _ in range(3))
        for step in review(digits, mode, played(secret, mode, *guesses)):
            if step.guess != secret and step.after != step.median:
                assert step.luck >= 50 if step.after < step.median else step.luck <= 50
