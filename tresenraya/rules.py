"""Tres en raya as immutable values: a board, its moves and who has won."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal, Self

Mark = Literal["X", "O"]
Cell = int  # 0 to size² - 1, row by row
Line = tuple[Cell, ...]

SIZES = (3, 4, 5)
SHORTEST_LINE = 3


class NoSuchCell(ValueError):
    """The move names no cell of this board."""


class IllegalMove(ValueError):
    """The move is well formed, but the position forbids it."""


class CellTaken(IllegalMove):
    """The cell already holds a mark."""


class GameOver(IllegalMove):
    """Somebody has won, or the board is full."""


class NothingToUndo(IllegalMove):
    """No move has been made."""


def other(mark: str) -> Mark:
    """The rival's mark."""
    return "O" if mark == "X" else "X"


def mark_of(index: int) -> Mark:
    """Who makes the move with this index, counting from 0: X opens."""
    return "O" if index % 2 else "X"


def default_line(size: int) -> int:
    """The line to make unless one is chosen. With 3, the opener wins larger boards by force."""
    return min(size, 4)


@cache
def lines(size: int, length: int) -> tuple[Line, ...]:
    """Every straight run of `length` cells on a board, each from one end to the other."""
    return tuple(
        tuple((row + down * step) * size + column + across * step for step in range(length))
        for row in range(size)
        for column in range(size)
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        if row + down * (length - 1) < size and 0 <= column + across * (length - 1) < size
    )


@dataclass(frozen=True)
class Game:
    """A game so far. Start with `Game(size, line)`; each move gives a new `Game`."""

    size: int = 3
    line: int = 3
    moves: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        if self.size not in SIZES or not SHORTEST_LINE <= self.line <= self.size:
            raise ValueError(f"There is no {self.size}×{self.size} game with lines of {self.line}")

    @property
    def turn(self) -> Mark:
        """Whose move comes next."""
        return mark_of(len(self.moves))

    @property
    def board(self) -> tuple[Mark | None, ...]:
        """The mark in each cell."""
        marks = {cell: mark_of(index) for index, cell in enumerate(self.moves)}
        return tuple(marks.get(cell) for cell in range(self.size**2))

    @cached_property
    def winning_lines(self) -> tuple[Line, ...]:
        """The lines that the last move completed."""
        held = set(self.moves[::-2])
        return tuple(line for line in lines(self.size, self.line) if held.issuperset(line))

    @property
    def is_over(self) -> bool:
        """Whether somebody has won or the board is full."""
        return bool(self.winning_lines) or len(self.moves) == self.size**2

    def check_win(self) -> Mark | None:
        """The winner, if there is one."""
        return other(self.turn) if self.winning_lines else None

    def legal_moves(self) -> list[Cell]:
        """The cells that can be played: none after the end."""
        if self.is_over:
            return []
        return [cell for cell in range(self.size**2) if cell not in self.moves]

    def do_move(self, cell: Cell) -> Self:
        """The game after the side to move marks `cell`."""
        if cell not in range(self.size**2):
            raise NoSuchCell(f"A {self.size}×{self.size} board has no cell {cell!r}")
        if self.is_over:
            raise GameOver("The game is over")
        if cell in self.moves:
            raise CellTaken(f"Cell {cell} is taken")
        return replace(self, moves=(*self.moves, cell))

    def undo(self) -> Self:
        """The game before its last move."""
        if not self.moves:
            raise NothingToUndo("No move has been made")
        return replace(self, moves=self.moves[:-1])
