"""A riddle as a value, which can be disguised and stored."""

from collections.abc import Hashable, Mapping, Sequence
from string import digits as DIGITS
from typing import Any, NamedTuple, Self

from claveseccreta.rules import Clue
from claveseccreta.solver.riddles.explaining import Step
from claveseccreta.solver.riddles.facts import Fact
from claveseccreta.solver.riddles.limits import Rule
from claveseccreta.solver.riddles.moments import unfold
from claveseccreta.solver.riddles.rows import AnyRow, Row, SmallRow, as_if

# With no more keys than this there are so few patterns that other digits make another riddle.
FEW_KEYS = 4


class Riddle(NamedTuple):
    """Some rows, the one key that fits them, and the steps to it. As JSON, it is nested lists."""

    rows: tuple[AnyRow, ...]
    key: str
    steps: tuple[Step, ...]

    @classmethod
    def load(cls, data: Sequence[Any], disguise: int = 0) -> Self:
        """The riddle that JSON held. Each disguise but 0 relabels its digits in another way."""
        rows, key, steps = data
        table = str.maketrans(DIGITS, _labels(disguise))
        relabelled = tuple(_row(row, table) for row in rows)
        return cls(relabelled, key.translate(table), _steps(steps, table))

    @property
    def keypad(self) -> str:
        """The digits that its key may hold, in ascending order."""
        return self.rows[0].keypad

    @property
    def is_in_colors(self) -> bool:
        """Whether its rows tell each digit's clue."""
        return bool(self.rows[0].colors)

    @property
    def effort(self) -> int:
        """How many things one looks at: the board once, then what each moment reads and cites."""
        # A row of counts is read whole, with its two numbers. A colour is read on its own tile.
        in_a_row = len(self.key) + (0 if self.is_in_colors else 2)
        total = len(self.keypad) + in_a_row * len(self.rows)
        for _stage, step, _supposed in unfold(self.steps):
            read = len({fact.digit for fact in step.gives}) if self.is_in_colors else in_a_row
            total += 1 + read * len(step.rows) + len(step.needs)
        return total

    @property
    def likeness(self) -> Hashable:
        """What repeats share: their rows, in any order and, but with few keys, in any disguise."""
        if len(self.keypad) <= FEW_KEYS:
            return frozenset((row.digits, row.hits, row.presents, row.colors) for row in self.rows)
        return tuple(sorted(tuple(map(self.key.find, row.digits)) for row in self.rows))

    def broken_row(self, answer: str) -> int | None:
        """The index of the first row whose clues would differ, were that answer the key."""
        return next((n for n, row in enumerate(self.rows) if as_if(row, answer) != row), None)


def _labels(disguise: int) -> str:
    """That arrangement of the digits. Zero stays, since no key may begin with it."""
    labels, left = "0", list(DIGITS[1:])
    while left:
        disguise, index = divmod(disguise, len(left))
        labels += left.pop(index)
    return labels


def _row(data: Sequence[Any], table: Mapping[int, int]) -> AnyRow:
    """A stored row, relabelled."""
    digits, hits, presents, *small = data
    row = Row(digits.translate(table), hits, presents)
    if not small:
        return row
    keypad, colors = small
    return SmallRow(*row, "".join(sorted(keypad.translate(table))), tuple(map(Clue, colors)))


def _steps(data: Sequence[Any], table: Mapping[int, int]) -> tuple[Step, ...]:
    """Stored steps, relabelled."""
    return tuple(
        Step(
            Rule(rule),
            tuple(rows),
            _facts(needs, table),
            _facts(gives, table),
            _steps(chain, table),
        )
        for rule, rows, needs, gives, chain in data
    )


def _facts(data: Sequence[Any], table: Mapping[int, int]) -> tuple[Fact, ...]:
    """Stored facts, relabelled."""
    return tuple(Fact(digit.translate(table), place, holds) for digit, place, holds in data)
