"""Making a riddle: draw rows until one key fits, drop the spare ones, and see what it takes."""

from collections.abc import Sequence
from functools import reduce
from itertools import permutations
from operator import and_
from random import Random
from string import digits as DIGITS
from typing import Any, NamedTuple

from claveseccreta.rules import count, new_secret, score
from claveseccreta.solver.counts import Bitset, keys_that_fit
from claveseccreta.solver.riddles.explaining import Step, explain
from claveseccreta.solver.riddles.facts import Row
from claveseccreta.solver.riddles.limits import Reasoning, Rule
from claveseccreta.solver.riddles.riddle import Riddle

ROWS = range(3, 8)


class Level(NamedTuple):
    """A key's size, the hardest reasoning that it needs, how often, and the most steps in all."""

    digits: int
    reasoning: Reasoning
    times: range
    most_steps: int
    # Whether nothing is found by elimination, but the last place for a digit.
    is_plain: bool = False

    def admits(self, steps: Sequence[Step]) -> bool:
        """Whether a solution is of this level."""
        if self.is_plain and not all(
            step.rows or (step.rule == Rule.LAST_PLACE and step.gives[0].holds) for step in steps
        ):
            return False
        times = sum(step.rule.reasoning == self.reasoning for step in steps)
        return times in self.times and len(steps) <= self.most_steps


LEVELS = {
    1: Level(3, Reasoning.ONE_ROW, range(1, 8), 7, is_plain=True),
    2: Level(3, Reasoning.COMPARISON, range(1, 3), 10),
    3: Level(4, Reasoning.COMPARISON, range(2, 5), 14),
    4: Level(4, Reasoning.SUPPOSITION, range(2, 4), 16),
    5: Level(5, Reasoning.SUPPOSITION, range(5, 9), 24),
}


def make(number: int, rng: Random, avoid: Sequence[Any] = ()) -> Riddle:
    """A new riddle of that level."""
    level, seen = LEVELS[number], {Riddle.load(data).rows for data in avoid}
    while True:
        key = new_secret(level.digits, rng)
        rows = _rows_for(key, rng)
        if len(rows) not in ROWS or rows in seen:
            continue
        steps = explain(rows, level.reasoning)
        if level.admits(steps) and not _fits_a_leading_zero(rows):
            return Riddle(rows, key, steps)


def _rows_for(key: str, rng: Random) -> tuple[Row, ...]:
    """Rows that only this key fits, and would not without any one of them."""
    size = len(key)
    fitting: dict[Row, Bitset] = {}
    left = keys_that_fit(size, [])
    while left.bit_count() > 1:
        digits = "".join(rng.sample(DIGITS, size))
        row = Row(digits, *count(score(key, digits)))
        # A row that is nearly the key would invite guessing.
        if row.hits < size - 1:
            fitting[row] = keys_that_fit(size, [(digits, (row.hits, row.presents))])
            left &= fitting[row]
    for row in list(fitting):
        if reduce(and_, (keys for other, keys in fitting.items() if other != row), -1) == left:
            del fitting[row]
    return tuple(rng.sample(list(fitting), len(fitting)))


def _fits_a_leading_zero(rows: Sequence[Row]) -> bool:
    """Whether an answer that begins with 0 would break no row, and so be wrong unexplained."""
    answers = ("0" + "".join(rest) for rest in permutations(DIGITS[1:], len(rows[0].digits) - 1))
    return any(
        all(count(score(answer, row.digits)) == row[1:] for row in rows) for answer in answers
    )
