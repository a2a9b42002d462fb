"""Choosing the guess that leaves the fewest attempts to come."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import log2
from random import Random
from string import digits as DIGITS
from typing import Protocol

from claveseccreta.solver.splits import Splitter

# Together these bound the work of a suggestion, whatever the size and the history.
SAMPLED_KEYS = 500
FIRST_GUESSES = 100
IMPROVEMENTS = 4

# Attempts are counted in whole thousandths, so that rounding in a sum never settles a tie.
ATTEMPT = 1000


class Keys(Protocol):
    """The keys that are still possible, which may be too many to list."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> str: ...


def best_guess(keys: Keys, mode: str) -> str:
    """The best of some possible keys, improved by small changes into a guess that may be none."""
    ranks = Random(0).sample(range(len(keys)), min(len(keys), SAMPLED_KEYS))
    sample = [keys[rank] for rank in ranks]
    splitter, could_win = Splitter(sample, mode), set(sample)

    @cache
    def attempts_after(guess: str) -> int:
        """The further attempts to find every sampled key. The one just guessed needs none."""
        attempts = sum(map(_attempts_to_find, splitter.part_sizes(guess)))
        return attempts - ATTEMPT if guess in could_win else attempts

    guess = min(sample[:FIRST_GUESSES], key=attempts_after)
    for _ in range(IMPROVEMENTS):
        better = min(_neighbours(guess), key=attempts_after)
        if attempts_after(better) >= attempts_after(guess):
            break
        guess = better
    return guess


@cache
def _attempts_to_find(keys: int) -> int:
    """An estimate of the attempts to find each of that many keys, added up. Exact for 1 and 2."""
    return round(ATTEMPT * keys * (1 + log2(1 + log2(keys)) / 2))


def _neighbours(guess: str) -> Iterator[str]:
    """The guesses made by swapping two of its digits, or changing one for an unused digit."""
    for one, other in combinations(DIGITS, 2):
        if one in guess or other in guess:
            yield guess.translate(str.maketrans(one + other, other + one))
