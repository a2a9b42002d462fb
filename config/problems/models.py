"""A problem is stored once made, so it never changes. Each visitor's attempt at it is a game."""

from datetime import date
from typing import Any, ClassVar, Self
from uuid import uuid4

from django.db import models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.models import Game, Outcome
from config.core.refusals import NotYours
from config.core.visitors import Visitor
from config.problems.ladders import Ladder

ON_A_SHEET = 6


class Result(models.TextChoices):
    """How an attempt ended. A hint is help, and so is learning why an answer was wrong."""

    UNAIDED = "unaided", _("Sin ayuda")
    HELPED = "helped", _("Con ayuda")
    FAILED = "failed", _("Sin resolver")

    @classmethod
    def of(cls, outcome: str, is_helped: bool) -> "Result":
        """The result of an attempt that is over."""
        if outcome != Outcome.WON:
            return cls.FAILED
        return cls.HELPED if is_helped else cls.UNAIDED


class Problem(models.Model):
    """What an engine made, with its solution."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    level = models.PositiveSmallIntegerField(_("nivel"))
    data = models.JSONField(_("datos"))
    day = models.DateField(_("día"), null=True, unique=True)
    created_at = models.DateTimeField(_("creación"), default=timezone.now)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.id.hex[:8]}"


class Attempt(Game):
    """One visitor's go at one problem. A game adds `problem`, `move` and `ask_hint`."""

    ladder: ClassVar[Ladder]
    problem: Any

    visitor = models.UUIDField()
    # A copy of the problem's, so that one index holds all that statistics count.
    level = models.PositiveSmallIntegerField(_("nivel"))
    is_helped = models.BooleanField(_("con ayuda"), default=False)
    # Whatever the game remembers between moves.
    progress = models.JSONField(_("progreso"), default=dict)

    class Meta(Game.Meta):
        abstract = True
        indexes = [
            models.Index(name="%(class)s_by_end", fields=["visitor", "ended_at", "id"]),
            models.Index(name="%(class)s_by_start", fields=["visitor", "created_at"]),
            models.Index(
                name="%(class)s_tallies", fields=["visitor", "level", "outcome", "is_helped"]
            ),
        ]

    def get_absolute_url(self) -> str:
        return reverse(self.ladder.routes["attempt"], args=[self.pk])

    @classmethod
    def problems(cls) -> models.QuerySet[Any]:
        """Every stored problem of the ladder."""
        model: Any = cls._meta.get_field("problem").related_model
        return models.QuerySet(model)

    @classmethod
    def in_full(cls) -> models.QuerySet[Self]:
        """Any attempts, with all that their pages read."""
        return cls.objects.select_related("problem")

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        return cls.objects.filter(visitor=visitor)

    @classmethod
    def alone(cls, visitor: Visitor) -> models.QuerySet[Self]:
        """The attempts that the visitor began for themselves."""
        return cls.played_by(visitor)

    @classmethod
    def latest_open(cls, visitor: Visitor) -> None:
        """None: the home page's Continuar is for the game itself."""

    @classmethod
    def todays(cls, visitor: Visitor) -> models.QuerySet[Self]:
        """The visitor's attempt at today's problem, if they have begun it."""
        return cls.played_by(visitor).filter(Q(problem__day=timezone.localdate()))

    @classmethod
    def has_done_today(cls, visitor: Visitor) -> bool:
        """Whether the visitor has finished today's problem, in one query."""
        return cls.todays(visitor).exclude(outcome="").exists()

    @classmethod
    def start(cls, visitor: Visitor, level: int) -> Self:
        """An attempt at a new problem."""
        [data] = cls.ladder.invent(level)
        with transaction.atomic():
            problem = cls.problems().create(level=level, data=data)
            return cls.objects.create(problem=problem, visitor=visitor, level=level)

    @classmethod
    def start_daily(cls, visitor: Visitor, day: date) -> Self:
        """The visitor's one attempt at a day's problem."""
        stored = cls.problems().filter(day=day).values_list("data", flat=True).first()
        level = {"level": cls.ladder.level_on(day)}
        made = level | {"data": stored or cls.ladder.invent_daily(day)}
        with transaction.atomic():
            problem, _is_new = cls.problems().select_for_update().get_or_create(made, day=day)
            return cls.objects.get_or_create(level, problem=problem, visitor=visitor)[0]

    @classmethod
    @transaction.atomic
    def remove(cls, games: models.QuerySet[Any]) -> int:
        """Delete attempts, and the problems that nobody is left on."""
        problems = cls.problems().filter(pk__in=list(games.values_list("problem", flat=True)))
        # With this lock, nobody begins a day's problem as it goes.
        list(problems.exclude(day=None).select_for_update().values_list("pk"))
        removed = super().remove(games)
        problems.filter(attempts=None).delete()
        return removed

    @property
    def result(self) -> Result | None:
        """How it ended, if it has."""
        return Result.of(self.outcome, self.is_helped) if self.is_over else None

    def check_turn(self, visitor: Visitor, version: int | None) -> None:
        """Refuse unless it is the visitor's attempt, in progress, and their page is current."""
        if visitor != self.visitor:
            raise NotYours
        self.expect(version)
        self.check_in_progress()

    def record(self, progress: dict[str, Any], *, helps: bool, outcome: str = "") -> None:
        """Save what a move or a hint has led to."""
        self.advance(progress=progress, is_helped=self.is_helped or helps, outcome=outcome)

    def give_up(self, visitor: Visitor, version: int | None) -> None:
        """Leave it unsolved."""
        self.check_turn(visitor, version)
        self.record(self.progress, helps=False, outcome=Outcome.RESIGNED)


class Sheet(Game):
    """Some problems to print. It is a game so that it is listed, and deleted, as games are."""

    ladder: ClassVar[Ladder]

    visitor = models.UUIDField(db_index=True)
    level = models.PositiveSmallIntegerField(_("nivel"))
    data = models.JSONField(_("datos"))

    class Meta(Game.Meta):
        abstract = True

    def get_absolute_url(self) -> str:
        return reverse(self.ladder.routes["sheet"], args=[self.pk])

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        return cls.objects.filter(visitor=visitor)

    @classmethod
    def latest_open(cls, visitor: Visitor) -> None:
        """None: a sheet is finished once made."""

    @classmethod
    def start(cls, visitor: Visitor, level: int) -> Self:
        """A sheet of new problems, which no round and no day uses."""
        data = cls.ladder.invent(level, ON_A_SHEET)
        finished = {"outcome": Outcome.FINISHED, "ended_at": timezone.now()}
        return cls.objects.create(visitor=visitor, level=level, data=data, **finished)
