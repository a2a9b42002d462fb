"""Perfect play: the book where it reaches, and the search beyond."""

from collections.abc import Iterator

from tresenraya.machine import book, search
from tresenraya.machine.position import Position, Value, finishers
from tresenraya.rules import Cell

# Wins of these many turns are told apart. Ranking longer ones costs too much search.
SHORT_WINS = (2, 3)


def wins(position: Position) -> bool:
    """Whether the mover can force a line."""
    known = book.look_up(position)
    return search.wins(position) if known is None else known == Value.WIN


def loses(position: Position) -> bool:
    """Whether the rival can force a line."""
    known = book.look_up(position)
    return search.loses(position) if known is None else known == Value.LOSS


def urgent_cells(position: Position) -> set[Cell]:
    """The cells that win at once or, failing that, those where the rival would."""
    own, rival = position.gaps()
    return finishers(own) or finishers(rival)


def first_best(position: Position, cells: list[Cell]) -> Cell:
    """The first best move, given the empty cells in order of preference."""
    if urgent := urgent_cells(position):
        return min(urgent, key=cells.index)
    return next((attacks if wins(position) else defences)(position, cells))


def attacks(position: Position, cells: list[Cell]) -> Iterator[Cell]:
    """The moves that win, the quickest first."""
    for turns in SHORT_WINS:
        if search.wins(position, turns):
            yield from (cell for cell in cells if search.loses(position.play(cell), turns - 1))
    yield from (cell for cell in cells if loses(position.play(cell)))


def defences(position: Position, cells: list[Cell]) -> Iterator[Cell]:
    """The moves that do not lose, then those that put off the loss, then any."""
    yield from (cell for cell in cells if not wins(position.play(cell)))
    for turns in reversed(SHORT_WINS):
        yield from (cell for cell in cells if not search.wins(position.play(cell), turns))
    yield from cells
