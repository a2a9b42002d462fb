"""The review of a game, row by row."""

from random import Random
from string import digits as DIGITS

import pytest

from claveseccreta.rules import clues_for, new_secret
from claveseccreta.solver import Contradiction, Slip, count_keys, review, suggest


def played(secret, mode, *guesses):
    return [(guess, clues_for(secret, guess, mode)) for guess in guesses]


def last_contradiction(secret, mode, *guesses):
    return review(len(secret), mode, played(secret, mode, *guesses))[-1].contradiction


def test_a_game_without_rows_has_no_steps():
    assert review(5, "colors", []) == ()


def test_the_possible_keys_fall_row_by_row():
    steps = review(5, "colors", played("12349", "colors", "12345", "12345", "12346", "12349"))
    assert [(step.guess, step.before, step.after) for step in steps] == [
        ("12345", 27216, 5),
        ("12345", 5, 5),
        ("12346", 5, 4),
        ("12349", 4, 1),
    ]


@pytest.mark.parametrize("mode", ["colors", "counts"])
def test_each_step_has_the_suggestion_from_before_its_row(mode):
    history = played("4071", mode, "1234", "5678", "4071")
    suggestions = [step.suggestion for step in review(4, mode, history)]
    assert suggestions == [suggest(4, mode, history[:row]) for row in range(3)]


@pytest.mark.parametrize(
    ("guess", "expected"),
    [
        ("162", None),
        ("132", Contradiction(1, Slip.USED_MISS, "3")),
        ("672", Contradiction(1, Slip.DROPPED_HIT, "1")),
        ("612", Contradiction(1, Slip.DROPPED_HIT, "1")),
        ("167", Contradiction(1, Slip.DROPPED_PRESENT, "2")),
        ("126", Contradiction(1, Slip.SAME_PLACE, "2")),
    ],
)
def test_a_slip_names_its_kind_and_digit(guess, expected):
    assert last_contradiction("152", "colors", "123", guess) == expected


def test_a_miss_is_a_slip_in_its_old_place_too():
    assert last_contradiction("152", "colors", "789", "734") == Contradiction(
        1, Slip.USED_MISS, "7"
    )


def test_the_earliest_contradicted_row_and_its_first_clue_are_named():
    contradiction = last_contradiction("152", "colors", "789", "123", "164", "346")
    assert contradiction == Contradiction(2, Slip.DROPPED_HIT, "1")


def test_a_slip_in_counts_mode_names_no_digit():
    assert last_contradiction("152", "counts", "789", "123", "456") == Contradiction(
        2, Slip.COUNTS, ""
    )


def test_a_leading_zero_contradicts_no_row():
    assert last_contradiction("152", "colors", "789", "012") is None


@pytest.mark.parametrize("mode", ["colors", "counts"])
def test_a_key_contradicts_a_row_exactly_when_it_could_not_have_won(mode):
    rng, seen = Random(0), set()
    for _ in range(100):
        secret, first, key = new_secret(3, rng), "".join(rng.sample(DIGITS, 3)), new_secret(3, rng)
        could_win = count_keys(3, mode, played(secret, mode, first) + played(key, mode, key)) == 1
        assert (last_contradiction(secret, mode, first, key) is None) == could_win
        seen.add(could_win)
    assert seen == {True, False}
