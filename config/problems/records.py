"""A player's results on each rung, and where they stand."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count

from config.core.models import Outcome
from config.core.visitors import Visitor
from config.problems.climbing import Standing, replay
from config.problems.ladders import Ladder, Rung
from config.problems.models import CLIMBING, Result


class Line(NamedTuple):
    """The results on one rung."""

    rung: Rung
    unaided: int
    helped: int
    failed: int


class Record:
    """One visitor's record in one ladder."""

    def __init__(self, ladder: Ladder, visitor: Visitor) -> None:
        self.ladder = ladder
        self._attempts = ladder.attempts.alone(visitor)

    @cached_property
    def lines(self) -> list[Line]:
        """A line for each rung on which something has been finished."""
        counts = Counter[tuple[int, Result]]()
        tallies = self._attempts.exclude(outcome="").values_list("level", "outcome", "is_helped")
        for level, outcome, is_helped, count in tallies.annotate(count=Count("*")):
            counts[self.ladder.rung_of(level).number, Result.of(outcome, is_helped)] += count
        return [
            Line(self.ladder.rung(number), *(counts[number, result] for result in Result))
            for number in sorted({number for number, _result in counts})
        ]

    @cached_property
    def standing(self) -> Standing:
        """Where the rule puts the visitor."""
        rated = self._attempts.filter(purpose__in=CLIMBING).exclude(outcome="", is_helped=False)
        rows = rated.order_by("active_at").values_list("level", "outcome", "is_helped")
        results = (
            (self.ladder.rung_of(level).number, outcome == Outcome.WON and not is_helped)
            for level, outcome, is_helped in rows
        )
        return replay(results, len(self.ladder.rungs), Standing())
