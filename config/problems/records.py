"""A player's results on each rung, and where they stand."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count
from django.utils.functional import cached_property

from config.core.visitors import Visitor
from config.problems.history import COLUMNS, History, Step, Try, counted
from config.problems.ladders import Ladder, Rung
from config.problems.models import Attempt, Purpose, Result
from config.problems.stairs import Stairs


class Line(NamedTuple):
    """The results on one rung."""

    rung: Rung
    unaided: int
    helped: int
    failed: int


class Ascent(NamedTuple):
    """Where an attempt left its player, and whether it was on a rung other than their own."""

    stairs: Stairs
    climbs: bool
    is_elsewhere: bool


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
    def _history(self) -> History:
        rows = counted(self._attempts).values_list(*COLUMNS)
        return History(self.ladder, [Try.of(self.ladder, row) for row in rows])

    @property
    def rung(self) -> Rung:
        """The visitor's own."""
        return self.ladder.rung(self._history.standing.rung)

    @cached_property
    def stairs(self) -> Stairs:
        """Where the visitor stands."""
        return Stairs(self.ladder, self._history.standing)

    def ascent(self, attempt: Attempt) -> Ascent:
        """What one of the visitor's finished attempts did for them."""
        now = self._history.standing
        step = self._history.steps.get(attempt.pk, Step(now, now))
        own = (step.before.rung, now.rung)
        is_elsewhere = self.ladder.rung_of(attempt.level).number not in own
        stairs = Stairs(self.ladder, step.after, has_climbed=step.climbs)
        return Ascent(stairs, step.climbs, is_elsewhere)

    def begun_after(self, attempt: Attempt) -> Attempt | None:
        """The unfinished attempt that the visitor has begun since that one ended, if any."""
        later = self._attempts.filter(ended_at=None, created_at__gte=attempt.active_at)
        return later.filter(purpose=Purpose.LADDER).order_by("created_at").last()

    @cached_property
    def unfinished(self) -> str:
        """The address of the attempt that the visitor last left unfinished, if any."""
        latest = self._attempts.filter(ended_at=None).only("id").order_by("active_at").last()
        return latest.get_absolute_url() if latest else ""
