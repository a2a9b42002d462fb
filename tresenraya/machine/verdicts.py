"""The review of a game: what each move kept or threw away."""

from dataclasses import dataclass, replace

from tresenraya.machine import book, search
from tresenraya.machine.levels import best_move
from tresenraya.machine.position import Position, Value
from tresenraya.rules import Cell, Game


@dataclass(frozen=True)
class Verdict:
    """One move, and the game's value before and after it for the side that made it."""

    cell: Cell
    before: Value
    after: Value
    better: Cell | None  # A move that kept `before`, if this one did not.


def value(game: Game) -> Value:
    """How the game ends for the side whose turn it is."""
    if game.is_over:
        return Value.LOSS if game.check_win() else Value.DRAW
    position = Position.of(game)
    known = book.look_up(position)
    return search.value(position) if known is None else known


def judge(game: Game, cell: Cell) -> Verdict:
    """The verdict on playing this cell next."""
    before, after = value(game), Value(-value(game.do_move(cell)))
    return Verdict(cell, before, after, best_move(game) if after < before else None)


def review(game: Game) -> tuple[Verdict, ...]:
    """A verdict for each move of a game, finished or not."""
    return tuple(
        judge(replace(game, moves=game.moves[:index]), cell)
        for index, cell in enumerate(game.moves)
    )
