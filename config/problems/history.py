"""Reads stored attempts as the rule needs them. No rung is stored, so none can be out of date."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from config.core.models import Outcome
from config.problems.climbing import Standing
from config.problems.ladders import Ladder
from config.problems.models import Purpose

COLUMNS = ("id", "level", "outcome", "is_helped", "active_at")


class Try(NamedTuple):
    """An attempt that counts for its player's rung."""

    id: UUID
    rung: int
    is_unaided: bool
    at: datetime

    @classmethod
    def of(cls, ladder: Ladder, row: Iterable[Any]) -> "Try":
        """The one that a row of `COLUMNS` holds."""
        id, level, outcome, is_helped, at = row
        return cls(id, ladder.rung_of(level).number, outcome == Outcome.WON and not is_helped, at)


class Step(NamedTuple):
    """What one attempt did to a standing."""

    before: Standing
    after: Standing

    @property
    def climbs(self) -> bool:
        """Whether it led to a higher rung."""
        return self.after.rung > self.before.rung


def counted(attempts: QuerySet[Any]) -> QuerySet[Any]:
    """Those that move a rung, in order. Help makes a miss at once; an untouched one is nothing."""
    untouched = {"outcome__in": ("", Outcome.LOST), "is_helped": False}
    return attempts.filter(purpose=Purpose.LADDER).exclude(**untouched).order_by("active_at")


class History:
    """One player's way up one ladder."""

    def __init__(self, ladder: Ladder, tries: Iterable[Try]) -> None:
        self.standing, self.steps = Standing(), dict[UUID, Step]()
        for one in tries:
            after = self.standing.after(one.rung, one.is_unaided, len(ladder.rungs))
            self.steps[one.id], self.standing = Step(self.standing, after), after
