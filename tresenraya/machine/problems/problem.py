"""A problem as it is stored, and what follows from that."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from tresenraya.machine.position import Position, finishers, symmetries
from tresenraya.machine.problems.levels import Goal
from tresenraya.rules import Cell, Game, default_line


class Problem(NamedTuple):
    """A position, and the line that wins it or the move that holds it. As JSON, it is lists."""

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
    def goal(self) -> Goal:
        """What is asked. A solution that ends in no line holds."""
        return Goal.WIN if self.after(self.solution).check_win() else Goal.HOLD

    @property
    def turns(self) -> int:
        """In how many turns it is won or, if it is to be held, the rival would win."""
        if self.goal == Goal.WIN:
            return (len(self.solution) + 1) // 2
        _own, rival = Position.of(self.after()).gaps()
        return 1 if finishers(rival) else 2

    def after(self, moves: Sequence[Cell] = ()) -> Game:
        """The game, some moves into the problem."""
        return Game(self.size, default_line(self.size), (*self.moves, *moves))
