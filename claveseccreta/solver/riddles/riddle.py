"""A riddle as a value, which can be disguised and stored."""

from collections.abc import Mapping, Sequence
from string import digits as DIGITS
from typing import Any, NamedTuple, Self

from claveseccreta.rules import Mode, clues_for
from claveseccreta.solver.riddles.explaining import Step
from claveseccreta.solver.riddles.facts import Fact, Row
from claveseccreta.solver.riddles.limits import Rule


class Riddle(NamedTuple):
    """Some rows, the one key that fits them, and the steps to it. As JSON, it is nested lists."""

    rows: tuple[Row, ...]
    key: str
    steps: tuple[Step, ...]

    @classmethod
    def load(cls, data: Sequence[Any], disguise: int = 0) -> Self:
        """The riddle that JSON held. Each disguise but 0 relabels its digits in another way."""
        rows, key, steps = data
        table = str.maketrans(DIGITS, _labels(disguise))
        return cls(
            tuple(Row(digits.translate(table), *counts) for digits, *counts in rows),
            key.translate(table),
            _steps(steps, table),
        )

    def broken_row(self, answer: str) -> int | None:
        """The index of the first row whose counts would differ, were that answer the key."""
        for index, (digits, *counts) in enumerate(self.rows):
            if list(clues_for(answer, digits, Mode.COUNTS)) != counts:
                return index
        return None


def _labels(disguise: int) -> str:
    """That arrangement of the digits. Zero stays, since no key may begin with it."""
    labels, left = "0", list(DIGITS[1:])
    while left:
        disguise, index = divmod(disguise, len(left))
        labels += left.pop(index)
    return labels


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
