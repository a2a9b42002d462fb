"""A board as two sets of bits, seen from the side to move."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from tresenraya.rules import SIZES, Cell, Game, lines

Mask = int  # A set of cells: bit n stands for cell n.
Gap = Mask  # The cells that one side still needs in a line that the other has not entered.
Gaps = tuple[Gap, ...]
Symmetry = tuple[Cell, ...]  # Where each cell goes.

MOST_CELLS = max(SIZES) ** 2
SINGLE_CELLS = frozenset(1 << cell for cell in range(MOST_CELLS))


class Value(IntEnum):
    """How a game ends for one side if neither errs."""

    LOSS = -1
    DRAW = 0
    WIN = 1


def mask_of(cells: Iterable[Cell]) -> Mask:
    """These distinct cells as a set of bits."""
    return sum(1 << cell for cell in cells)


def cells_of(mask: Mask) -> list[Cell]:
    """The cells in a set of bits, lowest first."""
    return [cell for cell in range(mask.bit_length()) if mask >> cell & 1]


@cache
def line_masks(size: int, line: int) -> tuple[Mask, ...]:
    """Every line of a board."""
    return tuple(map(mask_of, lines(size, line)))


def symmetries(size: int) -> list[Symmetry]:
    """The eight ways to turn or mirror a board. The first leaves it as it is."""
    return [
        tuple(row * down + column * across for row in rows for column in columns)
        for down, across in ((size, 1), (1, size))
        for rows in (range(size), range(size)[::-1])
        for columns in (range(size), range(size)[::-1])
    ]


def finishers(gaps: Iterable[Gap]) -> set[Cell]:
    """The cells that complete a line at once."""
    return {gap.bit_length() - 1 for gap in SINGLE_CELLS.intersection(gaps)}


class Position(NamedTuple):
    """The stones of the side to move and of its rival."""

    size: int
    line: int
    mover: Mask = 0
    rival: Mask = 0

    @classmethod
    def of(cls, game: Game) -> "Position":
        """The position that a game has reached."""
        return cls(game.size, game.line, mask_of(game.moves[-2::-2]), mask_of(game.moves[::-2]))

    @property
    def stones(self) -> int:
        """How many moves have been made."""
        return (self.mover | self.rival).bit_count()

    def empty_cells(self) -> list[Cell]:
        """The cells without a stone."""
        return cells_of((1 << self.size**2) - 1 - self.mover - self.rival)

    def play(self, cell: Cell) -> "Position":
        """The position after a move, seen from the other side."""
        return Position(self.size, self.line, self.rival, self.mover | 1 << cell)

    def gaps(self) -> tuple[Gaps, Gaps]:
        """What the mover and the rival lack in each line that is still open to them."""
        masks = line_masks(self.size, self.line)
        return (
            tuple(mask & ~self.mover for mask in masks if not mask & self.rival),
            tuple(mask & ~self.rival for mask in masks if not mask & self.mover),
        )
