"""What may happen in a roll, and the cells of the table in which it does."""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from dados.solver.dice import Dice, Roll, rolls

# A place in the table, counted row by row from 0.
Cell = int


class Measure(StrEnum):
    """What is read off a roll. The sum of one die is its face."""

    SUM = auto()
    DIFFERENCE = auto()
    HIGHEST = auto()
    # Which die shows more: 1 or 2, or 0 for neither.
    WINNER = auto()
    # Each die's own face, so that an event asks for at least one of them.
    FACE = auto()

    def read(self, roll: Roll) -> tuple[int, ...]:
        """The numbers that a roll gives."""
        return _READINGS[self](roll)


_READINGS: dict[Measure, Callable[[Roll], tuple[int, ...]]] = {
    Measure.SUM: lambda roll: (sum(roll),),
    Measure.DIFFERENCE: lambda roll: (max(roll) - min(roll),),
    Measure.HIGHEST: lambda roll: (max(roll),),
    Measure.WINNER: lambda roll: (0 if min(roll) == max(roll) else roll.index(max(roll)) + 1,),
    Measure.FACE: lambda roll: roll,
}


class Event(NamedTuple):
    """That a measure gives one of some numbers. A double is a difference of 0."""

    measure: Measure
    numbers: tuple[int, ...]

    @classmethod
    def sum_of(cls, *numbers: int) -> "Event":
        """That the sum is one of these."""
        return cls(Measure.SUM, tuple(sorted(numbers)))

    def among(self, some: Iterable[Roll]) -> list[Cell]:
        """The places of the rolls in which it happens."""
        read, wanted = _READINGS[self.measure], set(self.numbers)
        return [place for place, roll in enumerate(some) if not wanted.isdisjoint(read(roll))]

    def cells(self, dice: Dice) -> list[Cell]:
        """The cells of the table that count."""
        return self.among(rolls(dice))

    def chance(self, dice: Dice) -> Fraction:
        """How likely it is."""
        return Fraction(len(self.cells(dice)), len(rolls(dice)))
