"""The rows that a riddle gives."""

from collections.abc import Sequence
from string import digits as DIGITS
from typing import NamedTuple

from claveseccreta.rules import Clue, Mode, count, score


class Row(NamedTuple):
    """A guess that is given, with its counts. The key may hold any of the ten digits."""

    digits: str
    hits: int
    presents: int

    @property
    def keypad(self) -> str:
        """The digits that the key may hold."""
        return DIGITS

    @property
    def colors(self) -> tuple[Clue, ...]:
        """None, since it tells only counts."""
        return ()


class SmallRow(NamedTuple):
    """A row where the key may hold only a few digits, never 0. It may tell each digit's clue."""

    digits: str
    hits: int
    presents: int
    keypad: str
    colors: tuple[Clue, ...] = ()


AnyRow = Row | SmallRow
Rows = Sequence[AnyRow]


def row_for(key: str, digits: str, keypad: str, mode: Mode) -> AnyRow:
    """What a guess at that key is told."""
    clues = score(key, digits)
    if keypad == DIGITS:
        return Row(digits, *count(clues))
    return SmallRow(digits, *count(clues), keypad, clues if mode == Mode.COLORS else ())


def as_if(row: AnyRow, answer: str) -> AnyRow:
    """The row as it would be, were that answer the key."""
    return row_for(answer, row.digits, row.keypad, Mode.COLORS if row.colors else Mode.COUNTS)


def overlooked(row: AnyRow, answer: str) -> list[tuple[str, Clue]]:
    """The digits of a row in colours whose clues an answer goes against, with those clues."""
    tiles = zip(row.digits, row.colors, score(answer, row.digits), strict=False)
    return [(digit, given) for digit, given, got in tiles if given != got]
