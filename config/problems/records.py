"""A player's results at each level, and the ladder that they climb."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, Q

from config.core.visitors import Visitor
from config.problems.ladders import Ladder
from config.problems.models import Result

SOLVES_TO_CLIMB = 3


class Line(NamedTuple):
    """The results at one level."""

    level: int
    unaided: int
    helped: int
    failed: int


class Record:
    """One visitor's record in one ladder."""

    def __init__(self, ladder: Ladder, visitor: Visitor) -> None:
        self.ladder = ladder
        self._attempts = ladder.attempts.alone(visitor)

    @cached_property
    def _counts(self) -> Counter[tuple[int, Result]]:
        """How many attempts had each result, by level."""
        counts = Counter[tuple[int, Result]]()
        tallies = self._attempts.exclude(outcome="").values_list("level", "outcome", "is_helped")
        for level, outcome, is_helped, count in tallies.annotate(count=Count("*")):
            counts[level, Result.of(outcome, is_helped)] += count
        return counts

    @property
    def lines(self) -> list[Line]:
        """A line for each level at which something has been finished."""
        levels = sorted({level for level, _result in self._counts})
        return [Line(level, *(self._counts[level, kind] for kind in Result)) for level in levels]

    def level_after(self, level: int) -> int:
        """The next level, once this one has been solved unaided a few times. Until then, this."""
        is_earned = self._counts[level, Result.UNAIDED] >= SOLVES_TO_CLIMB
        return level + 1 if is_earned and level + 1 in self.ladder.levels else level

    @property
    def suggested_level(self) -> int:
        """The level to offer, going by the last one that the player chose."""
        chosen = self._attempts.filter(Q(problem__day=None)).order_by("created_at")
        return self.level_after(chosen.values_list("level", flat=True).last() or 1)
