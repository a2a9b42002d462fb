from random import Random

from hypothesis import given
from hypothesis import strategies as st

from claveseccreta.rules import Clue, best_clues, check_guess, clues_for, new_secret, score


def test_the_specifications_example():
    assert score("10345", "12357") == ("hit", "miss", "hit", "present", "miss")
    assert clues_for("10345", "12357", "counts") == (2, 1)


@given(st.integers(3, 10), st.randoms())
def test_a_secret_is_a_true_number_of_distinct_digits(digits, rng):
    secret = new_secret(digits, rng)
    check_guess(secret, digits)
    assert len(set(secret)) == len(str(int(secret))) == digits


def test_every_such_number_can_be_the_secret():
    rng = Random(0)
    assert len({new_secret(3, rng) for _ in range(10_000)}) == 9 * 9 * 8


def test_a_digit_keeps_its_best_clue():
    told = [("1", Clue.PRESENT), ("1", Clue.HIT), ("1", Clue.PRESENT), ("2", Clue.MISS)]
    assert best_clues(told) == {"1": "hit", "2": "miss"}
