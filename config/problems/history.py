"""Reads stored attempts as the rule needs them. No rung is stored, so none can be out of date."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from config.core.models import Outcome
from config.problems.climbing import Standing
from config.problems.ladders import Ladder
from config.problems.models import Purpose

COLUMNS = ("id", "level", "outcome", "is_helped", "created_at")
# Still open, or ended by a round's clock, with no hint or mistake: it says nothing of its player.
UNTOUCHED = Q(outcome__in=("", Outcome.LOST), is_helped=False)


class Try(NamedTuple):
    """An attempt that counts for its player's rung."""

    id: UUID
    rung: int
    is_unaided: bool
    begun_at: datetime

    @classmethod
    def of(cls, ladder: Ladder, row: Iterable[Any]) -> "Try":
        """The one that a row of `COLUMNS` holds."""
        id, level, outcome, is_helped, at = row
        return cls(id, ladder.rung_of(level).number, outcome == Outcome.WON and not is_helped, at)


class Placing(NamedTuple):
    """The rung on which a host put a pupil, and when."""

    rung: int
    at: datetime


class Step(NamedTuple):
    """What one attempt did to a standing."""

    before: Standing
    after: Standing

    @property
    def climbs(self) -> bool:
        """Whether it led to a higher rung."""
        return self.after.rung > self.before.rung


def counted(attempts: QuerySet[Any]) -> QuerySet[Any]:
    """Those that move a rung, in order. Help makes a miss at once, finished or not."""
    return attempts.filter(purpose=Purpose.LADDER).exclude(UNTOUCHED).order_by("active_at")


class History:
    """One player's way up one ladder. A placing overrules whatever was begun before it."""

    def __init__(
        self, ladder: Ladder, tries: Sequence[Try], placing: Placing | None = None
    ) -> None:
        self._top, self.standing, self.steps = len(ladder.rungs), Standing(), dict[UUID, Step]()
        self.tries, self.placing = tries, placing
        if placing:
            self._follow([one for one in tries if one.begun_at < placing.at])
            self.standing = self.standing._replace(rung=placing.rung, streak=0)
            tries = [one for one in tries if one.begun_at >= placing.at]
        self._follow(tries)

    def _follow(self, tries: Sequence[Try]) -> None:
        """Apply the rule to each."""
        for one in tries:
            after = self.standing.after(one.rung, one.is_unaided, self._top)
            self.steps[one.id], self.standing = Step(self.standing, after), after
