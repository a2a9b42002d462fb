"""The kinds of problem, and their order on the ladder."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tresenraya.rules import Cell


class Goal(StrEnum):
    """To win in so many turns, or to leave the rival no win in so many."""

    WIN = auto()
    HOLD = auto()


class Level(NamedTuple):
    """A board, a goal within so many turns, and how many marks are there already."""

    size: int
    goal: Goal
    turns: int
    marks: Sequence[int]
    # Whether the rival is one mark from a line.
    is_threatened: bool = False
    # Whether the answer must be a threat.
    is_forcing: bool = False
    # The cells that can be the answer, if not all can.
    answers: tuple[Cell, ...] = ()


# These numbers are stored, so a new kind takes a new one.
LEVELS = {
    1: Level(3, Goal.WIN, 2, range(4, 7)),
    2: Level(3, Goal.WIN, 3, range(2, 4), answers=(0, 2, 6, 8)),
    3: Level(5, Goal.WIN, 2, range(10, 17)),
    4: Level(5, Goal.WIN, 3, range(8, 15)),
    # Mostly on fuller boards, which are easier.
    5: Level(3, Goal.WIN, 1, (4, *(5, 6) * 4)),
    6: Level(3, Goal.HOLD, 1, range(3, 7), is_threatened=True),
    7: Level(3, Goal.WIN, 1, range(4, 7), is_threatened=True),
    8: Level(5, Goal.WIN, 1, range(10, 19)),
    9: Level(5, Goal.HOLD, 1, range(6, 13), is_threatened=True),
    10: Level(5, Goal.HOLD, 2, range(13, 18)),
    11: Level(4, Goal.WIN, 3, range(8, 12), is_forcing=True),
    12: Level(5, Goal.WIN, 3, range(13, 19), is_forcing=True),
}
# The levels from the easiest to the hardest, as `scripts/bench tres_ladder` measures them.
RUNGS = (5, 6, 7, 8, 9, 1, 10, 3, 11, 12, 4)
# Level 2 is no rung: it has sixteen problems, and every answer is a corner.
COUNTS_AS = {2: 11}
