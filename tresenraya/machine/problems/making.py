"""Making a problem: draw its answer, then deal boards until one has that answer and no other."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from tresenraya.machine import search
from tresenraya.machine.levels import best_move
from tresenraya.machine.position import Position, cells_of, finishers
from tresenraya.machine.problems.dealing import deals
from tresenraya.machine.problems.levels import LEVELS, Goal, Level
from tresenraya.machine.problems.problem import Problem
from tresenraya.rules import Cell, Game

# So that a level whose problems are all to be avoided still gives one.
MOST_REPEATS = 200


def make(level: int, rng: Random, avoid: Iterable[Sequence[Any]] = ()) -> Problem:
    """A problem of that level. It is one of those to avoid only if no other turns up."""
    seen = set(map(Problem.load, avoid))
    for _try in range(MOST_REPEATS):
        problem = _any_problem(LEVELS[level], rng)
        if problem not in seen:
            break
    return problem


def _any_problem(level: Level, rng: Random) -> Problem:
    """A problem whose answer is as likely in one cell as in another."""
    cell = rng.choice(level.answers or range(level.size**2))
    position = next(one for one in deals(level, cell, rng) if _is_problem(level, one, cell))
    # In order of cell, so that equal positions are equal problems.
    moves = [0] * position.stones
    moves[-2::-2], moves[::-2] = cells_of(position.mover)[::-1], cells_of(position.rival)[::-1]
    game = Game(position.size, position.line, tuple(moves))
    return Problem(level.size, game.moves, main_line(game) if level.goal == Goal.WIN else (cell,))


def _is_problem(level: Level, position: Position, cell: Cell) -> bool:
    """Whether the game is on, the rival threatens as the level asks, and only that cell will do."""
    own, rival = position.gaps()
    if 0 in own + rival or bool(finishers(rival)) != level.is_threatened:
        return False
    if level.goal == Goal.HOLD:
        return not finishers(own) and _only_holds(position, cell, level.turns)
    if level.turns == 1:
        return finishers(own) == {cell} and cell not in finishers(rival)
    if level.is_forcing and not finishers(gap & ~(1 << cell) for gap in own):
        return False
    return not finishers(own) and _only_wins(position, cell, level.turns)


def _only_wins(position: Position, cell: Cell, turns: int) -> bool:
    """Whether that move wins in so many turns, no other does, and none wins sooner."""
    others = (position.play(one) for one in position.empty_cells() if one != cell)
    return (
        search.loses(position.play(cell), turns - 1)
        and not search.wins(position, turns - 1)
        and not any(search.loses(after, turns - 1) for after in others)
    )


def _only_holds(position: Position, cell: Cell, turns: int) -> bool:
    """Whether that move spoils every attack and does not lose, and any other loses in time."""
    attack = tuple(gap for gap in position.play(cell).gaps()[0] if gap.bit_count() <= turns)
    others = (position.play(one) for one in position.empty_cells() if one != cell)
    return (
        not finishers(attack)
        # With no lines of its own, so that a counter-threat does not pass for a defence.
        and not search.can_force(attack, (), turns)
        and all(search.wins(after, turns) for after in others)
        and not search.wins(position.play(cell))
    )


def main_line(game: Game) -> tuple[Cell, ...]:
    """The quickest attack against the longest defence, in a game that is won within three turns."""
    start = len(game.moves)
    while not game.is_over:
        game = game.do_move(best_move(game))
    return game.moves[start:]
