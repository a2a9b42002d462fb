"""A riddle's board: its rows and keys, coloured by what is known and by what is only supposed."""

from collections.abc import Collection, Iterable
from string import digits as DIGITS
from typing import NamedTuple

from claveseccreta.presenters.rows import Row, Tile
from claveseccreta.problems.example import Example, example_for
from claveseccreta.rules import Clue
from claveseccreta.solver.riddles import AnyRow, Fact, Riddle


class Focus(NamedTuple):
    """What is being spoken of. Rows are broken by a wrong answer, or by what is supposed."""

    rows: Collection[int] = ()
    digits: Collection[str] = ()
    supposed: Collection[Fact] = ()
    is_broken: bool = False
    wrong: str = ""


class GivenTile(NamedTuple):
    """A digit of a given row, with its clue if the row tells it or the steps have settled it."""

    tile: Tile
    # Short of a clue: "held" if it is in the key, "displaced" if it is not in this place.
    half: str
    is_lit: bool
    is_supposed: bool


class GivenRow(NamedTuple):
    """A given row. One in colours has no counts."""

    digits: str
    tiles: list[GivenTile]
    counts: Row | None
    is_lit: bool


class Place(NamedTuple):
    """A place of the key: the digit that is known or supposed to be there, and a wrong answer's."""

    digit: str
    is_supposed: bool
    wrong: str


class _Knowledge:
    """What some facts say of each digit."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self._facts = set(facts)
        self._held = {fact.digit for fact in self._facts if fact.holds}
        self.placed = {fact.place: fact.digit for fact in self._facts if fact.is_placing}

    def of_key(self, digit: str) -> Clue | None:
        """The clue of a digit on the keypad."""
        if digit in self._held:
            return Clue.HIT if digit in self.placed.values() else Clue.PRESENT
        return Clue.MISS if Fact(digit, holds=False) in self._facts else None

    def of_tile(self, digit: str, place: int) -> tuple[Clue | None, str]:
        """The clue of a digit in a place, or else the half of it that is known."""
        clue, is_displaced = self.of_key(digit), Fact(digit, place, False) in self._facts
        if clue == Clue.HIT:
            return (Clue.HIT if self.placed.get(place) == digit else Clue.PRESENT), ""
        if clue == Clue.PRESENT and not (is_displaced or place in self.placed):
            return None, "held"
        return clue, "displaced" if is_displaced and not clue else ""


class Given:
    """A riddle as far as some facts colour it."""

    def __init__(
        self, riddle: Riddle, known: Collection[Fact] = (), focus: Focus | None = None
    ) -> None:
        self._riddle, self._focus = riddle, focus or Focus()
        self._sure, self._shown = _Knowledge(known), _Knowledge([*known, *self._focus.supposed])
        self.is_in_colors, self.has_few_keys = riddle.is_in_colors, riddle.keypad != DIGITS
        self.is_supposing, self.is_broken = bool(self._focus.supposed), self._focus.is_broken

    @property
    def looks(self) -> str:
        """Its classes in the style sheet."""
        states = {
            "few": self.has_few_keys,
            "shown": self.example,
            "supposing": self.is_supposing,
            "broken": self.is_broken,
        }
        return " ".join(name for name, holds in states.items() if holds)

    @property
    def rows(self) -> list[GivenRow]:
        """The rows that are given."""
        return [self._row(index, row) for index, row in enumerate(self._riddle.rows)]

    @property
    def places(self) -> list[Place]:
        """The key, as far as it is known."""
        sure, shown, wrong = self._sure.placed, self._shown.placed, self._focus.wrong
        return [
            Place(shown.get(n, ""), n in shown and n not in sure, wrong[n : n + 1])
            for n in range(len(self._riddle.key))
        ]

    @property
    def keys(self) -> list[Tile]:
        """The digits that the key may hold, in a keyboard's order."""
        digits = [digit for digit in "1234567890" if digit in self._riddle.keypad]
        return [Tile(digit, self._sure.of_key(digit)) for digit in digits]

    @property
    def example(self) -> Example | None:
        """A solved one of its kind, if it is of those for a child who cannot read."""
        return example_for(self._riddle)

    def _row(self, index: int, row: AnyRow) -> GivenRow:
        """One row."""
        focus, tiles = self._focus, []
        is_in_focus = index in focus.rows or not focus.rows
        for place, digit in enumerate(row.digits):
            clue, half = shown = self._shown.of_tile(digit, place)
            if row.colors:
                clue, half = row.colors[place], ""
            is_lit = is_in_focus and digit in focus.digits
            is_supposed = shown != self._sure.of_tile(digit, place)
            tiles.append(GivenTile(Tile(digit, clue), half, is_lit, is_supposed))
        counts = Row((), row.hits, row.presents, len(row.digits) - row.hits - row.presents)
        return GivenRow(row.digits, tiles, None if row.colors else counts, index in focus.rows)
