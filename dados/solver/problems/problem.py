"""A problem as a value, which can be disguised and stored."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any, NamedTuple, Self

from dados.solver.dice import as_dice
from dados.solver.events import Event, Measure
from dados.solver.problems.misconceptions import Misconception
from dados.solver.problems.questions import Claim, Kind, Question


class Option(NamedTuple):
    """An answer on offer and, unless it is the right one, the misconception that gives it."""

    answer: int
    mistake: Misconception | None = None


class Problem(NamedTuple):
    """A question and its options, in the order shown. As JSON, it is nested lists."""

    question: Question
    options: tuple[Option, ...]

    @classmethod
    def load(cls, data: Sequence[Any], disguise: int = 0) -> Self:
        """The problem that JSON held. A disguise puts its options in another order."""
        (kind, claims, seen, clue), options = data
        question = Question(
            Kind(kind),
            tuple(Claim(as_dice(dice), _event(*event)) for dice, event in claims),
            tuple(seen),
            clue and _event(*clue),
        )
        orders = list(permutations(options))
        shown = orders[disguise % len(orders)]
        return cls(question, tuple(Option(one, why and Misconception(why)) for one, why in shown))

    @property
    def right(self) -> int:
        """The place of the right option."""
        return [option.mistake for option in self.options].index(None)


def _event(measure: str, numbers: Sequence[int]) -> Event:
    """A stored event."""
    return Event(Measure(measure), tuple(numbers))
