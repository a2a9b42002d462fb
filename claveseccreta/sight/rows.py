"""A board's rows, with or without their digits."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from claveseccreta import rules
from claveseccreta.models import Board
from claveseccreta.rules import Clue

NAMES = {Clue.HIT: _("acierto"), Clue.PRESENT: _("coincidencia"), Clue.MISS: _("error")}


class Tile(NamedTuple):
    """A digit, its clue, and both in words. What the viewer may not know is blank."""

    digit: str
    clue: str
    label: str


def tile(digit: str, clue: Clue | None) -> Tile:
    """A tile, or a key of the keypad."""
    return (
        Tile(digit, clue.value, f"{digit} {NAMES[clue]}".strip())
        if clue
        else Tile(digit, "", digit)
    )


@dataclass(frozen=True)
class Row:
    """One guess."""

    tiles: list[Tile]
    hits: int
    presents: int
    misses: int

    @property
    def label(self) -> str:
        """The row's counts in words."""
        return ", ".join(
            [
                ngettext("%d acierto", "%d aciertos", self.hits) % self.hits,
                ngettext("%d coincidencia", "%d coincidencias", self.presents) % self.presents,
                ngettext("%d error", "%d errores", self.misses) % self.misses,
            ]
        )

    @property
    def squares(self) -> str:
        """The row for a chat. Counts alone are circles, in no telling order."""
        if self.tiles[0].clue:
            return "".join({"hit": "🟩", "present": "🟨", "miss": "🟥"}[t.clue] for t in self.tiles)
        return "🟢" * self.hits + "🟡" * self.presents + "🔴" * self.misses


def rows_of(board: Board, *, with_digits: bool) -> list[Row]:
    """A board's rows, no finer than its mode tells them."""
    rows = []
    for guess, told in board.history:
        clues = tuple(clue for clue in told if isinstance(clue, Clue))
        hits, presents = told if isinstance(told, rules.Counts) else rules.count(clues)
        tiles = [
            tile(digit if with_digits else "", clue) for digit, clue in zip_longest(guess, clues)
        ]
        rows.append(Row(tiles, hits, presents, len(guess) - hits - presents))
    return rows
