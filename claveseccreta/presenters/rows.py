"""A board's rows, with or without their digits."""

from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from claveseccreta import rules
from claveseccreta.rules import Clue

NAMES = {Clue.HIT: _("acierto"), Clue.PRESENT: _("coincidencia"), Clue.MISS: _("error")}
SQUARES = {Clue.HIT: "🟩", Clue.PRESENT: "🟨", Clue.MISS: "🟥"}


class Tile(NamedTuple):
    """A digit and its clue. What the viewer may not know is left out. As text, it is in words."""

    digit: str
    clue: Clue | None

    def __str__(self) -> str:
        return f"{self.digit} {NAMES[self.clue]}".strip() if self.clue else self.digit


class Row(NamedTuple):
    """One guess. As text, it is its counts in words."""

    tiles: tuple[Tile, ...]
    hits: int
    presents: int
    misses: int

    def __str__(self) -> str:
        hits = ngettext("%d acierto", "%d aciertos", self.hits) % self.hits
        presents = ngettext("%d coincidencia", "%d coincidencias", self.presents) % self.presents
        misses = ngettext("%d error", "%d errores", self.misses) % self.misses
        return f"{hits}, {presents}, {misses}"

    @property
    def squares(self) -> str:
        """The row for a chat. Counts alone are circles, in no telling order."""
        colours = "".join(SQUARES[tile.clue] for tile in self.tiles if tile.clue)
        return colours or "🟢" * self.hits + "🟡" * self.presents + "🔴" * self.misses


class EmptyRow(NamedTuple):
    """An attempt that is still to make."""

    columns: range


def rows_of(history: rules.History, *, with_digits: bool) -> list[Row]:
    """A history as rows, no finer than its mode tells them."""
    rows = []
    for guess, told in history:
        clues = tuple(clue for clue in told if isinstance(clue, Clue))
        hits, presents = told if isinstance(told, rules.Counts) else rules.count(clues)
        tiles = (
            Tile(digit if with_digits else "", clue) for digit, clue in zip_longest(guess, clues)
        )
        rows.append(Row(tuple(tiles), hits, presents, len(guess) - hits - presents))
    return rows
