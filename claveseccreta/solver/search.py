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


class Search:
    """Rates guesses against a sample of the possible keys."""

    def __init__(self, keys: Keys, mode: str, most: int = SAMPLED_KEYS) -> None:
        ranks = Random(0).sample(range(len(keys)), min(len(keys), most))
        self._sample = [keys[rank] for rank in ranks]
        self._splitter, self._could_win = Splitter(self._sample, mode), set(self._sample)
        # What would remain after a guess that tells nothing.
        self.attempts_before = _attempts_to_find(len(self._sample))

    def attempts_after(self, guess: str) -> int:
        """The further attempts to find every sampled key. The one just guessed needs none."""
        attempts = sum(map(_attempts_to_find, self._splitter.part_sizes(guess)))
        return attempts - ATTEMPT * (guess in self._could_win)

    def best(self, strict: bool = False) -> str:
        """The best of some possible keys. Unless `strict`, small changes then improve it."""
        rating = cache(self.attempts_after)
        guess = min(self._sample[:FIRST_GUESSES], key=rating)
        for _ in range(0 if strict else IMPROVEMENTS):
            better = min(_neighbours(guess), key=rating)
            if rating(better) >= rating(guess):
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
