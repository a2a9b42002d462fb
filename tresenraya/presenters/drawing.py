"""A position as the pieces that templates draw."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from tresenraya.rules import Cell, Game, mark_of


class Place(NamedTuple):
    """Where a cell is, counting from 1. As text, it is in words."""

    row: int
    column: int

    def __str__(self) -> str:
        return _("fila %(row)d, columna %(column)d") % self._asdict()


class Square(NamedTuple):
    """One cell of the board."""

    cell: Cell
    place: Place
    mark: str
    is_open: bool
    note: str  # "best", "last", "won" or ""


class Entry(NamedTuple):
    """One line of the table of moves."""

    number: int
    mark: str
    place: Place


def place_of(cell: Cell, size: int) -> Place:
    """A cell's row and column."""
    return Place(cell // size + 1, cell % size + 1)


class Drawing:
    """A board and its moves, with any cell to recommend."""

    def __init__(self, game: Game, best: Cell | None = None, *, can_move: bool = False) -> None:
        size = self.size = game.size
        notes = dict.fromkeys(game.moves[-1:], "last") | ({} if best is None else {best: "best"})
        notes |= {cell: "won" for line in game.winning_lines for cell in line}
        self.squares = [
            Square(
                cell, place_of(cell, size), mark or "", can_move and not mark, notes.get(cell, "")
            )
            for cell, mark in enumerate(game.board)
        ]
        self.moves = [
            Entry(index + 1, mark_of(index), place_of(cell, size))
            for index, cell in enumerate(game.moves)
        ]
        # An SVG path, in a box one unit a cell whose origin is the first cell's centre.
        self.strike = "".join(
            "M{1} {0}L{3} {2}".format(*divmod(line[0], size), *divmod(line[-1], size))
            for line in game.winning_lines
        )
