"""Counting keys and suggesting guesses, checked against the rules by brute force."""

import os
import subprocess
import sys
from collections import Counter
from itertools import permutations
from math import factorial, perm
from pathlib import Path
from random import Random
from string import digits as DIGITS

import pytest

from claveseccreta.rules import ALLOWED_DIGITS, check_guess, clues_for, new_secret
from claveseccreta.solver import count_keys, review, suggest
from claveseccreta.solver.colors import ColorKeys
from claveseccreta.solver.counts import keys_with_counts
from claveseccreta.solver.splits import Splitter

GAMES = [(digits, mode) for mode, sizes in ALLOWED_DIGITS.items() for digits in sizes]


def every_key(digits):
    return ["".join(key) for key in permutations(DIGITS, digits) if key[0] != "0"]


def any_guess(digits, rng):
    return "".join(rng.sample(DIGITS, digits))


def rows(secret, mode, *guesses):
    return [(guess, clues_for(secret, guess, mode)) for guess in guesses]


def attempts_to_win(secret, mode):
    history = []
    while (guess := suggest(len(secret), mode, history)) != secret and len(history) < 12:
        check_guess(guess, len(secret))
        history += rows(secret, mode, guess)
    return len(history) + 1


@pytest.mark.parametrize(("digits", "mode"), GAMES)
def test_every_key_is_possible_before_the_first_row(digits, mode):
    assert count_keys(digits, mode, []) == 9 * perm(9, digits - 1)


@pytest.mark.parametrize(("mode", "find"), [("colors", ColorKeys), ("counts", keys_with_counts)])
@pytest.mark.parametrize(("digits", "games"), [(3, 30), (4, 8), (5, 2), (6, 1)])
def test_the_keys_that_fit_are_those_that_brute_force_finds(digits, games, mode, find):
    rng = Random(digits)
    for _ in range(games):
        secret, keys, history = new_secret(digits, rng), every_key(digits), []
        for _ in range(5):
            guess = any_guess(digits, rng)
            clues = clues_for(secret, guess, mode)
            history.append((guess, clues))
            keys = [key for key in keys if clues_for(key, guess, mode) == clues]
            assert list(find(digits, history)) == keys
            assert count_keys(digits, mode, history) == len(keys)


@pytest.mark.parametrize("mode", ["colors", "counts"])
def test_rows_from_different_secrets_are_counted_as_brute_force_counts_them(mode):
    rng, keys, seen = Random(0), every_key(3), set()
    for _ in range(60):
        history = [rows(new_secret(3, rng), mode, any_guess(3, rng))[0] for _ in range(2)]
        guesses = [guess for guess, _ in history]
        fitting = sum(rows(key, mode, *guesses) == history for key in keys)
        assert count_keys(3, mode, history) == fitting
        seen.add(fitting > 0)
    assert seen == {True, False}


def test_ten_presents_leave_the_derangements():
    derangements = sum((-1) ** k * factorial(10) // factorial(k) for k in range(11))
    assert count_keys(10, "colors", [("0123456789", ["present"] * 10)]) == derangements


@pytest.mark.parametrize(("digits", "mode"), GAMES)
def test_a_guess_splits_keys_as_the_rules_do(digits, mode):
    rng = Random(digits)
    keys = [new_secret(digits, rng) for _ in range(300)]
    splitter = Splitter(keys, mode)
    for guess in [keys[0], any_guess(digits, rng), any_guess(digits, rng)]:
        parts = Counter(clues_for(key, guess, mode) for key in keys)
        assert sorted(splitter.part_sizes(guess)) == sorted(parts.values())


@pytest.mark.parametrize(("digits", "mode"), GAMES)
def test_following_the_suggestions_wins_at_every_size(digits, mode):
    rng = Random(digits)
    for _ in range(3):
        assert attempts_to_win(new_secret(digits, rng), mode) <= 10


def test_the_last_possible_key_is_suggested():
    assert suggest(3, "colors", rows("123", "colors", "132")) == "123"


def test_a_guess_that_cannot_win_is_suggested_when_it_tells_more():
    # Only the last digit is open, and the five keys tried one by one could take five rows.
    history = rows("12349", "colors", "12345")
    guess = suggest(5, "colors", history)
    assert len({clues_for(f"1234{last}", guess, "colors") for last in "06789"}) == 5


def test_clues_may_be_plain_lists():
    colors, counts = rows("527", "colors", "572"), rows("527", "counts", "572")
    assert review(3, "colors", [["572", ["hit", "present", "present"]]]) == review(
        3, "colors", colors
    )
    assert review(3, "counts", [["572", [1, 2]]] * 2) == review(3, "counts", counts * 2)


def test_every_process_gives_the_same_suggestion():
    games = [(7, "colors", [("1234567", ["present"] * 7)]), (5, "counts", [("12345", (1, 2))])]
    code = f"from claveseccreta.solver import suggest; print(*(suggest(*g) for g in {games}))"
    for hash_seed in ("1", "2"):
        output = subprocess.check_output(
            [sys.executable, "-c", code],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert output.split() == [suggest(*game) for game in games]


@pytest.mark.parametrize(
    ("mode", "history"),
    [
        ("colors", [("012", ["hit", "miss", "miss"])]),
        ("colors", [("123", ["present", "miss", "miss"]), ("415", ["miss"] * 3)]),
        ("counts", [("123", (2, 1))]),
        ("counts", [("123", (4, 0))]),
        ("counts", [("123", (-1, 1))]),
    ],
)
def test_clues_that_no_key_fits_count_zero_and_get_no_advice(mode, history):
    assert count_keys(3, mode, history) == 0
    for advise in (suggest, review):
        with pytest.raises(ValueError, match="No key fits"):
            advise(3, mode, history)


@pytest.mark.parametrize(
    ("digits", "mode", "history"),
    [
        (7, "counts", []),
        (2, "colors", []),
        (3, "shapes", []),
        (3, "counts", [("112", (0, 0))]),
        (3, "counts", [("123", ["miss"] * 3)]),
        (3, "colors", [("123", ["miss"] * 2)]),
        (3, "colors", [("123", ["miss", "miss", "green"])]),
    ],
)
def test_a_malformed_game_is_refused(digits, mode, history):
    with pytest.raises(ValueError):
        count_keys(digits, mode, history)
