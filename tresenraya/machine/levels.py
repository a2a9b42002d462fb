"""How each level, and the hint, picks a move."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random

from tresenraya.machine.blocking import cell_weights
from tresenraya.machine.perfect import first_best, urgent_cells
from tresenraya.machine.position import Position, finishers
from tresenraya.rules import Cell, Game, GameOver

# Chance scales a cell's appeal by this much at least: enough to vary, too little to look aimless.
LEAST_LUCK = 0.5


class Level(StrEnum):
    """How well the machine plays."""

    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


def choose_move(game: Game, level: Level | str, rng: Random) -> Cell:
    """The machine's move at this level."""
    player = {Level.EASY: easy, Level.MEDIUM: medium, Level.PERFECT: perfect}[Level(level)]
    return player(unfinished(game), rng)


def best_move(game: Game) -> Cell:
    """The hint: of the best moves, always the one on the most promising lines."""
    position = unfinished(game)
    return first_best(position, ranked(appeals(position)))


def easy(position: Position, rng: Random) -> Cell:
    """Complete a line if possible, but never look at the rival's."""
    own, _ = position.gaps()
    return rng.choice(sorted(finishers(own)) or position.empty_cells())


def medium(position: Position, rng: Random) -> Cell:
    """Win or block, and otherwise lean towards what looks good, without looking ahead."""
    if urgent := urgent_cells(position):
        return rng.choice(sorted(urgent))
    appeal = appeals(position)
    return rng.choices(list(appeal), list(appeal.values()))[0]


def perfect(position: Position, rng: Random) -> Cell:
    """Play one of the best moves, trying the cells roughly in order of appeal."""
    luck = {cell: appeal * rng.uniform(LEAST_LUCK, 1) for cell, appeal in appeals(position).items()}
    return first_best(position, ranked(luck))


def unfinished(game: Game) -> Position:
    """The position of a game that still has a move to make."""
    if game.is_over:
        raise GameOver("The game is over")
    return Position.of(game)


def appeals(position: Position) -> dict[Cell, int]:
    """How good each empty cell looks: the weight of both sides' open lines through it."""
    own, rival = position.gaps()
    weights = cell_weights(own + rival)
    # Never zero, so that chance can still tell dead cells apart.
    return {cell: weights[cell] + 1 for cell in position.empty_cells()}


def ranked(scores: Mapping[Cell, float]) -> list[Cell]:
    """The cells from the highest score to the lowest."""
    return sorted(scores, key=scores.__getitem__, reverse=True)
