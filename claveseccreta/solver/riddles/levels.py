"""The kinds of riddle, and their order on the ladder."""

from collections.abc import Sequence
from typing import NamedTuple

from claveseccreta.rules import Mode
from claveseccreta.solver.riddles.explaining import Step
from claveseccreta.solver.riddles.limits import Reasoning, Rule


class Board(NamedTuple):
    """How many digits the keypad has, how many rows are given, and what they tell."""

    keys: int = 10
    rows: range = range(3, 8)
    mode: Mode = Mode.COUNTS


class Level(NamedTuple):
    """A key's size, the hardest reasoning that it needs, how often, and the most steps in all."""

    digits: int
    reasoning: Reasoning
    times: range
    most_steps: int
    board: Board = Board()
    # Whether nothing is found by elimination, but the last place for a digit.
    is_plain: bool = False

    def admits(self, steps: Sequence[Step]) -> bool:
        """Whether a solution is of this level. In colours, `times` counts its yellow rows."""
        if self.is_plain and not all(
            step.rows or (step.rule == Rule.LAST_PLACE and step.gives[0].holds) for step in steps
        ):
            return False
        if self.board.mode == Mode.COLORS:
            times = sum(step.rule == Rule.YELLOW for step in steps)
        else:
            times = sum(step.rule.reasoning == self.reasoning for step in steps)
        return times in self.times and 0 < len(steps) <= self.most_steps


# A level's number is stored with its riddles, so it never changes its meaning.
LEVELS = {
    1: Level(3, Reasoning.ONE_ROW, range(1, 8), 7, is_plain=True),
    2: Level(3, Reasoning.COMPARISON, range(1, 3), 10),
    3: Level(4, Reasoning.COMPARISON, range(2, 5), 14),
    4: Level(4, Reasoning.SUPPOSITION, range(2, 4), 16),
    5: Level(5, Reasoning.SUPPOSITION, range(5, 9), 24),
    6: Level(2, Reasoning.ONE_ROW, range(0, 1), 4, Board(3, range(1, 2), Mode.COLORS)),
    7: Level(2, Reasoning.ONE_ROW, range(1, 2), 5, Board(3, range(1, 2), Mode.COLORS)),
    8: Level(3, Reasoning.ONE_ROW, range(1, 2), 7, Board(4, range(1, 2), Mode.COLORS)),
    9: Level(3, Reasoning.ONE_ROW, range(0, 3), 6, Board(5, range(2, 3), Mode.COLORS)),
    10: Level(4, Reasoning.ONE_ROW, range(1, 3), 6, Board(6, range(2, 3), Mode.COLORS)),
    11: Level(2, Reasoning.ONE_ROW, range(1, 8), 7, Board(4, range(2, 4))),
    12: Level(3, Reasoning.ONE_ROW, range(1, 8), 7, Board(5, range(2, 4))),
    13: Level(4, Reasoning.SUPPOSITION, range(1, 2), 14),
    14: Level(5, Reasoning.SUPPOSITION, range(2, 5), 20),
}

# The level of each rung, from the bottom, in the order of their riddles' mean effort.
RUNGS = (6, 7, 8, 9, 10, 11, 12, 1, 2, 3, 13, 4, 14, 5)
