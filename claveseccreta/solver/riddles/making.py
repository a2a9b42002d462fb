"""Making a riddle: draw rows until one key fits, drop the spare ones, and see what it takes."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_
from random import Random
from string import digits as DIGITS
from typing import Any

from claveseccreta.rules import Clue, Mode, new_secret
from claveseccreta.solver.counts import Bitset, keys_by_place, keys_that_fit
from claveseccreta.solver.riddles.explaining import explain
from claveseccreta.solver.riddles.levels import LEVELS, Level
from claveseccreta.solver.riddles.riddle import Riddle
from claveseccreta.solver.riddles.rows import AnyRow, Rows, row_for

# How often to try for a riddle unlike those to avoid, since a small level may have none left.
TRIES = 50


def make(number: int, rng: Random, avoid: Iterable[Sequence[Any]] = ()) -> Riddle:
    """A new riddle of that level. Unless few are left, it repeats none of some, stored or not."""
    taken = {Riddle.load([rows, key, ()]).likeness for rows, key, _steps in avoid}
    for _try in range(TRIES):
        riddle = _any_of(LEVELS[number], rng)
        if riddle.likeness not in taken:
            break
    return riddle


def _any_of(level: Level, rng: Random) -> Riddle:
    """A riddle of a level."""
    while True:
        keypad, key = _keypad_and_key(level, rng)
        rows = _rows_for(key, keypad, level.board.mode, rng)
        if len(rows) not in level.board.rows:
            continue
        steps = explain(rows, level.reasoning)
        if level.admits(steps) and not _fits_a_leading_zero(rows):
            return Riddle(rows, key, steps)


def _keypad_and_key(level: Level, rng: Random) -> tuple[str, str]:
    """The digits on offer, and a key of them. A small keypad has no 0, which has its own rule."""
    if level.board.keys == len(DIGITS):
        return DIGITS, new_secret(level.digits, rng)
    digits = rng.sample(DIGITS[1:], level.board.keys)
    return "".join(sorted(digits)), "".join(digits[: level.digits])


def _rows_for(key: str, keypad: str, mode: Mode, rng: Random) -> tuple[AnyRow, ...]:
    """Rows that only this key fits, and would not without any one of them."""
    size = len(key)
    # A row that is nearly the key would invite guessing, but a small keypad has few others.
    most_hits = size - 2 if keypad == DIGITS else size - 1
    fitting: dict[AnyRow, Bitset] = {}
    left = possible = _keys_of(size, keypad)
    while left.bit_count() > 1:
        row = row_for(key, "".join(rng.sample(keypad, size)), keypad, mode)
        if row.hits <= most_hits:
            fitting[row] = _keys_with(row)
            left &= fitting[row]
    for row in list(fitting):
        others = (keys for other, keys in fitting.items() if other != row)
        if reduce(and_, others, possible) == left:
            del fitting[row]
    return tuple(rng.sample(list(fitting), len(fitting)))


def _keys_of(size: int, keypad: str) -> Bitset:
    """The keys that a keypad can write."""
    keys = keys_that_fit(size, [])
    for digit in set(DIGITS) - set(keypad):
        keys &= ~sum(keys_by_place(size)[digit])
    return keys


def _keys_with(row: AnyRow) -> Bitset:
    """The keys that fit a row."""
    size = len(row.digits)
    keys = keys_that_fit(size, [(row.digits, (row.hits, row.presents))])
    for place, clue in enumerate(row.colors):
        at = keys_by_place(size)[row.digits[place]]
        keys &= {Clue.HIT: at[place], Clue.PRESENT: sum(at) ^ at[place], Clue.MISS: ~sum(at)}[clue]
    return keys


def _fits_a_leading_zero(rows: Rows) -> bool:
    """Whether an answer that begins with 0 would break no row, and so be wrong unexplained."""
    # No key begins with 0, so ask the same of 1, with the two digits swapped in every row.
    size, swap = len(rows[0].digits), str.maketrans("01", "10")
    history = [(row.digits.translate(swap), (row.hits, row.presents)) for row in rows]
    return "0" in rows[0].keypad and bool(
        keys_that_fit(size, history) & keys_by_place(size)["1"][0]
    )
