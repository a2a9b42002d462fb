"""A problem that may be one of a round's, and an attempt that may be a pupil's."""

from datetime import datetime
from typing import Any, Self

from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Pupil, Round
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from config.problems.models import Attempt, Problem


class RoomProblem(Problem):
    """A problem, with its place in a round if it has one."""

    round = models.ForeignKey(
        Round, models.CASCADE, null=True, related_name="+", verbose_name=_("ronda")
    )
    number = models.PositiveSmallIntegerField(_("número"), default=1)

    class Meta:
        abstract = True


class RoomAttempt(Attempt):
    """An attempt, with its pupil if it has one. Each pupil has the problem in some disguise."""

    pupil = models.ForeignKey(
        Pupil, models.CASCADE, null=True, related_name="+", verbose_name=_("alumno")
    )
    disguise = models.PositiveIntegerField(_("disfraz"), default=0)

    class Meta(Attempt.Meta):
        abstract = True

    @classmethod
    def in_full(cls) -> models.QuerySet[Self]:
        return super().in_full().select_related("problem__round__room", "pupil")

    @classmethod
    def alone(cls, visitor: Visitor) -> models.QuerySet[Self]:
        # A test for a null pupil would draw SQLite to that index, away from the visitor's.
        return cls.played_by(visitor).exclude(pupil__gt=0)

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet[Self]:
        return super().idle_since(moment).filter(pupil=None)

    @classmethod
    def deleted_with(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
        """A round's attempt goes with its room."""
        rooms = Classroom.objects.filter(pk__in=games.values("pupil__room"))
        return [games.filter(pupil=None), rooms]

    @property
    def round(self) -> Round | None:
        """The round that it is part of."""
        round: Round | None = self.problem.round
        return round

    def settle(self) -> bool:
        return bool(self.round and self.round.room.settle())

    def check_turn(self, visitor: Visitor, version: int | None) -> None:
        if visitor == self.visitor and self.pupil and not self.pupil.is_in:
            raise NotYours(_("Ya no estás en esta sala."))
        super().check_turn(visitor, version)

    def check_hint(self, visitor: Visitor, version: int | None) -> None:
        """Refuse as for a move, and in a round, where a hint would be the whole class's."""
        self.check_turn(visitor, version)
        if self.round:
            raise Refusal(_("En una ronda no hay pistas."))

    def record(self, progress: dict[str, Any], *, helps: bool, outcome: str = "") -> None:
        if not (round := self.round):
            super().record(progress, helps=helps, outcome=outcome)
            return
        with transaction.atomic():
            round.room.accept_move(round.number, self.pupil, is_news=bool(outcome))
            super().record(progress, helps=helps, outcome=outcome)
            if outcome:
                round.room.end_round_if_done()
