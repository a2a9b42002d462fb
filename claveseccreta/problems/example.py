"""A solved riddle as a picture, which stands in for the rules on the lowest rungs."""

from collections.abc import Mapping
from string import digits as DIGITS
from typing import NamedTuple

from django.utils.translation import gettext as _

from claveseccreta.presenters.rows import Tile
from claveseccreta.rules import Clue, score
from claveseccreta.solver.riddles import Riddle

# From the middle of one tile to the next, in the picture's units.
_PITCH = 50


class Spot(NamedTuple):
    """A tile of the picture, and how far across its middle is."""

    tile: Tile
    x: int


class Arrow(NamedTuple):
    """The way of a digit to its place in the key: down from the row, or up from the keys."""

    clue: Clue | None
    start: int
    end: int


class Example(NamedTuple):
    """A row, its key and its keypad, one under another as on the page. As text, it is in words."""

    row: list[Spot]
    key: list[Spot]
    keypad: list[Spot]
    arrows: list[Arrow]
    width: int

    def __str__(self) -> str:
        return _("Ejemplo: con las cifras %(keys)s y la fila %(row)s, la clave es %(key)s.") % {
            "keys": ", ".join(spot.tile.digit for spot in self.keypad),
            "row": ", ".join(str(spot.tile) for spot in self.row),
            "key": "".join(spot.tile.digit for spot in self.key),
        }


def example_for(riddle: Riddle) -> Example | None:
    """One like a riddle of a single row. It has other digits, so nobody takes it for the answer."""
    if len(riddle.rows) > 1:
        return None
    a, b, c, d, *_rest = (digit for digit in DIGITS[1:] if digit not in riddle.keypad)
    if len(riddle.key) > 2:
        return _drawn(keypad=a + b + c + d, row=a + b + c, key=a + d + b)
    return _drawn(keypad=a + b + c, row=a + b, key=c + a if riddle.rows[0].presents else a + c)


def _drawn(keypad: str, row: str, key: str) -> Example:
    """The picture of a row and its key."""
    clues, width = dict(zip(row, score(key, row), strict=True)), _PITCH * len(keypad)

    def x(line: str, digit: str) -> int:
        """Where a digit is, in a line of tiles that is centred."""
        return (width + _PITCH * (2 * line.index(digit) + 1 - len(line))) // 2

    def spots(line: str, shown: Mapping[str, Clue]) -> list[Spot]:
        """A line of tiles."""
        return [Spot(Tile(digit, shown.get(digit)), x(line, digit)) for digit in line]

    arrows = [
        Arrow(clues.get(digit), x(row if digit in row else keypad, digit), x(key, digit))
        for digit in key
    ]
    out = {digit: clue for digit, clue in clues.items() if clue == Clue.MISS}
    return Example(spots(row, clues), spots(key, {}), spots(keypad, out), arrows, width)
