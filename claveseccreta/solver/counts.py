"""The keys that fit rows of counts, sifted from all keys with one bit for each."""

from collections.abc import Sequence
from functools import cache
from itertools import compress, permutations
from string import digits as DIGITS

from claveseccreta.rules import History

Bitset = int  # One bit for each key of a size; the highest bit is the smallest key.

BIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def keys_with_counts(digits: int, history: History) -> list[str]:
    """The keys that fit, in ascending order."""
    keys = _all_keys(digits)
    fitting = keys_that_fit(digits, history)
    return list(compress(keys, f"{fitting:0{len(keys)}b}".encode().translate(BIT_VALUES)))


def keys_that_fit(digits: int, history: History) -> Bitset:
    """The same keys, as bits."""
    at = keys_by_place(digits)
    fitting = (1 << len(_all_keys(digits))) - 1
    for guess, clues in history:
        hits, presents = map(int, clues)
        placed = [at[digit][place] for place, digit in enumerate(guess)]
        fitting = _in_exactly(hits, placed, fitting)
        fitting = _in_exactly(hits + presents, [sum(at[digit]) for digit in guess], fitting)
    return fitting


def _in_exactly(times: int, sets: Sequence[Bitset], keys: Bitset) -> Bitset:
    """Those of the keys that are in exactly that many of the sets."""
    by_times = {0: keys}
    for members in sets:
        for seen in reversed(range(len(by_times))):
            moving = by_times[seen] & members
            by_times[seen] ^= moving
            by_times[seen + 1] = by_times.get(seen + 1, 0) | moving
    return by_times.get(times, 0)


@cache
def _all_keys(digits: int) -> tuple[str, ...]:
    """Every key of that size, in ascending order."""
    return tuple("".join(key) for key in permutations(DIGITS, digits) if key[0] != "0")


@cache
def keys_by_place(digits: int) -> dict[str, list[Bitset]]:
    """For each digit and each place, the keys that have it there."""
    text = "".join(_all_keys(digits))
    columns = [text[place::digits] for place in range(digits)]
    return {digit: [_where(digit, column) for column in columns] for digit in DIGITS}


def _where(digit: str, column: str) -> Bitset:
    """A bit for each character of the column, set where it is that digit."""
    return int(column.translate({ord(other): str(int(other == digit)) for other in DIGITS}), 2)
