"""Problems: positions in which exactly one move wins in so many turns, and none wins sooner."""

from collections.abc import Sequence
from enum import StrEnum, auto
from random import Random
from typing import Any, NamedTuple, Self

from tresenraya.machine import search
from tresenraya.machine.levels import best_move, medium
from tresenraya.machine.position import Position, Value, finishers, symmetries
from tresenraya.machine.verdicts import value
from tresenraya.rules import Cell, Game, default_line


class Level(NamedTuple):
    """A board, the turns in which to win, and how many marks are there already."""

    size: int
    turns: int
    marks: range


LEVELS = {
    1: Level(3, 2, range(4, 7)),
    2: Level(3, 3, range(2, 4)),
    3: Level(5, 2, range(10, 17)),
    4: Level(5, 3, range(8, 15)),
}


class Problem(NamedTuple):
    """A position, and a line that wins it against the longest defence. As JSON, it is lists."""

    size: int
    moves: tuple[Cell, ...]
    solution: tuple[Cell, ...]

    @classmethod
    def load(cls, data: Sequence[Any], disguise: int = 0) -> Self:
        """The problem that JSON held. A disguise turns or mirrors it, in one of eight ways."""
        size, *lines = data
        images = symmetries(size)
        image = images[disguise % len(images)]
        return cls(size, *(tuple(image[cell] for cell in line) for line in lines))

    @property
    def turns(self) -> int:
        """In how many turns it is won."""
        return (len(self.solution) + 1) // 2

    def after(self, moves: Sequence[Cell] = ()) -> Game:
        """The game, some moves into the problem."""
        return Game(self.size, default_line(self.size), (*self.moves, *moves))


class Fault(StrEnum):
    """What a move leads to, if not to a win in time."""

    SLOWER = auto()
    DRAWS = auto()
    LOSES = auto()


class Answer(NamedTuple):
    """The machine's reply to a move, unless that ended the game, and the move's fault if any."""

    reply: tuple[Cell, ...]
    fault: Fault | None


def make(number: int, rng: Random, avoid: Sequence[Any] = ()) -> Problem:
    """A new problem of that level, and none of those stored, if some tries find another."""
    seen = {Problem.load(data) for data in avoid}
    tries = (_make(number, rng) for _ in range(50))
    return next((one for one in tries if one not in seen), None) or _make(number, rng)


def _make(number: int, rng: Random) -> Problem:
    """A new problem of that level."""
    size, turns, marks = LEVELS[number]
    while True:
        game = Game(size, default_line(size))
        length = rng.choice(marks)
        while len(game.moves) < length and not game.is_over:
            game = game.do_move(medium(Position.of(game), rng))
        if not game.is_over and _is_problem(Position.of(game), turns):
            solution = main_line(game)
            # No disguise moves the centre, and it is everybody's first guess.
            if solution[0] == size**2 // 2:
                continue
            # In order of cell, so that equal positions are equal problems.
            moves = list(game.moves)
            moves[::2], moves[1::2] = sorted(moves[::2]), sorted(moves[1::2])
            return Problem(size, tuple(moves), solution)


def _is_problem(position: Position, turns: int) -> bool:
    """Whether the mover has nothing to block, and just one way to win in exactly so many turns."""
    _own, rival = position.gaps()
    if finishers(rival) or search.wins(position, turns - 1) or not search.wins(position, turns):
        return False
    return sum(search.loses(position.play(cell), turns - 1) for cell in position.empty_cells()) == 1


def main_line(game: Game) -> tuple[Cell, ...]:
    """The quickest attack against the longest defence, in a game that is won within three turns."""
    start = len(game.moves)
    while not game.is_over:
        game = game.do_move(best_move(game))
    return game.moves[start:]


def answer(game: Game, cell: Cell, turns: int) -> Answer:
    """What comes of a move by someone who must win in so many turns, this one included."""
    after = game.do_move(cell)
    if after.is_over:
        return Answer((), None if after.check_win() else Fault.DRAWS)
    reply = (best_move(after),)
    if search.loses(Position.of(after), turns - 1):
        return Answer(reply, None)
    faults = {Value.LOSS: Fault.SLOWER, Value.DRAW: Fault.DRAWS, Value.WIN: Fault.LOSES}
    return Answer(reply, faults[value(after)])


def threats(game: Game) -> set[Cell]:
    """The cells in which whoever moved last would now complete a line."""
    return finishers(Position.of(game).gaps()[1])
