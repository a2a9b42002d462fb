"""A riddle's scenes: its rows, coloured by the steps told so far."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from claveseccreta import rules
from claveseccreta.presenters.rows import Row, Tile
from claveseccreta.problems.sentences import pointer, sentence
from claveseccreta.rules import Clue
from claveseccreta.solver.riddles import Fact, Progress, Riddle
from config.problems.scenes import Scene


class GivenTile(NamedTuple):
    """A digit of a given row, with its clue once the steps have settled it."""

    tile: Tile
    # Short of a clue: "held" if it is in the key, "displaced" if it is not in this place.
    half: str
    is_lit: bool


class GivenRow(NamedTuple):
    """A given row."""

    digits: str
    tiles: list[GivenTile]
    counts: Row
    is_lit: bool


class Given(NamedTuple):
    """The rows, what is known of each place of the key, and the keypad."""

    rows: list[GivenRow]
    places: list[str]
    keys: list[Tile]


class RiddleScenes:
    """The scenes of one riddle."""

    def __init__(self, data: Any, disguise: int = 0) -> None:
        self._riddle = Riddle.load(data, disguise)
        self.task = _("Solo una clave cumple todas las filas")
        self.answer = self._riddle.key

    @cached_property
    def steps(self) -> list[str]:
        """The solution, a sentence for each step."""
        return self._sentences(range(len(self._riddle.steps)))

    def hints(self, progress: dict[str, Any]) -> list[str]:
        """The steps that Pista has given."""
        return self._sentences(Progress(**progress).shown)

    def playing(self, progress: dict[str, Any]) -> Scene:
        """The rows, and the last thing that the player was told."""
        shown, pointed, explained, bad_note, answer, is_all_told = Progress(**progress)
        riddle, known = self._riddle, self._given_by(shown)
        if answer == riddle.key:
            return Scene(self._board(self._given_by(range(len(riddle.steps)))))
        if answer and (broken := riddle.broken_row(answer)) is not None:
            return Scene(self._board(known, [broken]), self._breach(answer, broken), is_alert=True)
        if bad_note:
            return Scene(self._board(known, digits=bad_note), self._correction(bad_note))
        if pointed is not None:
            step = riddle.steps[pointed]
            return Scene(self._board(known, step.rows), pointer(step))
        if explained is not None:
            return self._explaining(explained, known)
        done = _("Ya sabes dónde va cada cifra: escribe la clave.") if is_all_told else ""
        return Scene(self._board(known), done)

    def solution(self, step: int) -> Scene:
        """The rows after that many steps, with the last one lit."""
        known = self._given_by(range(step))
        return self._explaining(step - 1, known) if step else Scene(self._board(known))

    def _sentences(self, indexes: Iterable[int]) -> list[str]:
        """Some steps in words."""
        return [sentence(self._riddle.steps[index], self._riddle.rows) for index in indexes]

    def _given_by(self, indexes: Iterable[int]) -> set[Fact]:
        """What some steps tell."""
        return {fact for index in indexes for fact in self._riddle.steps[index].gives}

    def _explaining(self, index: int, known: set[Fact]) -> Scene:
        """A step's sentence, with its rows and digits lit."""
        step = self._riddle.steps[index]
        board = self._board(known, step.rows, {fact.digit for fact in step.gives})
        return Scene(board, sentence(step, self._riddle.rows))

    def _breach(self, answer: str, index: int) -> str:
        """Why a row rules an answer out."""
        digits = self._riddle.rows[index].digits
        counts = _counts(digits, *rules.count(rules.score(answer, digits)))
        text = _(
            "%(answer)s no cumple la fila %(row)d: con esa clave, %(digits)s daría %(counts)s."
        )
        return text % {"answer": answer, "row": index + 1, "digits": digits, "counts": counts}

    def _correction(self, digit: str) -> str:
        """What is wrong with the note on a digit."""
        if digit in self._riddle.key:
            text = _("Revisa tus notas: has tachado el %(digit)s, pero sí está en la clave.")
        else:
            text = _("Revisa tus notas: has rodeado el %(digit)s, pero no está en la clave.")
        return text % {"digit": digit}

    def _board(
        self, known: set[Fact], rows: Collection[int] = (), digits: Collection[str] = ()
    ) -> Given:
        """The rows as far as these facts colour them, with some rows and digits lit."""
        placed = {place: digit for digit, place, holds in known if holds and place is not None}
        held = {fact.digit for fact in known if fact.holds}

        def tile(digit: str, place: int | None) -> Tile:
            """A digit in a place, or on the keypad."""
            if Fact(digit, holds=False) in known:
                return Tile(digit, Clue.MISS)
            if place is None:
                clue = Clue.HIT if digit in placed.values() else Clue.PRESENT
            elif place in placed:
                clue = Clue.HIT if placed[place] == digit else Clue.PRESENT
            elif digit in placed.values() or Fact(digit, place, False) in known:
                clue = Clue.PRESENT
            else:
                return Tile(digit, None)
            return Tile(digit, clue if digit in held else None)

        def half(digit: str, place: int) -> str:
            """What is known of a digit in a place, if not its clue."""
            if digit in held:
                return "held"
            return "displaced" if Fact(digit, place, False) in known else ""

        def given(index: int, row: str, hits: int, presents: int) -> GivenRow:
            """One row."""
            is_in_focus = index in rows or not rows
            tiles = [
                GivenTile(tile(digit, place), half(digit, place), is_in_focus and digit in digits)
                for place, digit in enumerate(row)
            ]
            return GivenRow(row, tiles, _counts(row, hits, presents), index in rows)

        return Given(
            [given(index, *row) for index, row in enumerate(self._riddle.rows)],
            [placed.get(place, "") for place in range(len(self._riddle.key))],
            [tile(digit, None) for digit in "1234567890"],
        )


def _counts(digits: str, hits: int, presents: int) -> Row:
    """A row's counts, which as text are in words."""
    return Row((), hits, presents, len(digits) - hits - presents)
