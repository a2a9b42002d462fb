"""A problem is stored once made, so it never changes. Each visitor's attempt at it is a game."""

from datetime import date, datetime
from typing import Any, Self
from uuid import uuid4

from django.db import models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Entry, Presence, Round, moving
from config.core.models import Game, Outcome
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor

# No problem comes again to a player within so many.
UNREPEATED = 20


class Purpose(models.TextChoices):
    """Why someone was given a problem. Only the first kind moves anyone's rung."""

    LADDER = "ladder", _("escalera")
    TEAM = "team", _("en equipo")
    DAILY = "daily", _("del día")
    SENT = "sent", _("de otra persona")
    RACE = "race", _("por puntos")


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
    """What an engine made, with its solution, and its place in a round if it has one."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    level = models.PositiveSmallIntegerField(_("nivel"))
    data = models.JSONField(_("datos"))
    day = models.DateField(_("día"), null=True, unique=True)
    created_at = models.DateTimeField(_("creación"), default=timezone.now)
    round = models.ForeignKey(
        Round, models.CASCADE, null=True, related_name="+", verbose_name=_("ronda")
    )
    number = models.PositiveSmallIntegerField(_("número"), default=1)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.id.hex[:8]}"


class Attempt(Game):
    """One visitor's go at one problem. A game adds the key to its `problem`."""

    problem: Any

    visitor = models.UUIDField()
    # A copy of the problem's, so that one index holds all that statistics count.
    level = models.PositiveSmallIntegerField(_("nivel"))
    is_helped = models.BooleanField(_("con ayuda"), default=False)
    purpose = models.CharField(_("motivo"), max_length=6, choices=Purpose, default=Purpose.LADDER)
    # What the first wrong answer showed, as a key of the ladder's `mistakes`.
    mistake = models.CharField(_("primer fallo"), max_length=40, blank=True)
    # Whatever the game remembers between moves.
    progress = models.JSONField(_("progreso"), default=dict)
    entry = models.ForeignKey(
        Entry, models.CASCADE, null=True, related_name="+", verbose_name=_("participación")
    )
    # In a round, each pupil has the problem turned or renamed in another way.
    disguise = models.PositiveIntegerField(_("disfraz"), default=0)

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
        return reverse(f"{self._meta.app_label}:problem_attempt", args=[self.pk])

    @classmethod
    def problems(cls) -> models.QuerySet[Any]:
        """Every stored problem of the ladder."""
        model: Any = cls._meta.get_field("problem").related_model
        return models.QuerySet(model)

    @classmethod
    def activity(cls) -> str:
        """The name of the round that consists of problems of one's own rung."""
        return f"{cls._meta.app_label}-ladder"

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
        # A test for a null entry would draw SQLite to that index, away from the visitor's.
        return cls.played_by(visitor).exclude(entry__gt=0)

    @staticmethod
    def lately(attempts: models.QuerySet[Any], level: int) -> list[Any]:
        """The data of one level's problems among the latest of some attempts, oldest first."""
        latest = attempts.order_by("-created_at").values_list("level", "problem__data")
        return [data for its_level, data in latest[:UNREPEATED] if its_level == level][::-1]

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet[Self]:
        return super().idle_since(moment).filter(entry=None)

    @classmethod
    def deleted_with(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
        """A round's attempt goes with its room."""
        rooms = Classroom.objects.filter(pk__in=games.values("entry__round__room"))
        return [games.filter(entry=None), rooms]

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
    @transaction.atomic
    def start(cls, visitor: Visitor, level: int, data: Any) -> Self:
        """An attempt at a new problem."""
        problem = cls.problems().create(level=level, data=data)
        return cls.objects.create(problem=problem, visitor=visitor, level=level)

    @classmethod
    def dealt(cls, problem: Problem, entry: Entry, disguise: int, purpose: Purpose) -> Self:
        """An unsaved attempt of a round."""
        own: dict[str, Any] = {"problem": problem, "entry": entry, "visitor": entry.device}
        return cls(level=problem.level, disguise=disguise, purpose=purpose, **own)

    @classmethod
    @transaction.atomic
    def start_daily(cls, visitor: Visitor, day: date, level: int, data: Any) -> Self:
        """The visitor's one attempt at a day's problem, which is this one unless it has another."""
        made = {"level": level, "data": data}
        problem, _is_new = cls.problems().select_for_update().get_or_create(made, day=day)
        own = {"problem": problem, "visitor": visitor}
        return cls.objects.get_or_create({"level": problem.level, "purpose": Purpose.DAILY}, **own)[
            0
        ]

    @classmethod
    @transaction.atomic
    def remove(cls, games: models.QuerySet[Any]) -> int:
        """Delete attempts, and the problems that nobody is left on."""
        problems = cls.problems().filter(pk__in=list(games.values_list("problem", flat=True)))
        # With this lock, nobody begins a day's problem, or a friend's, as it goes.
        list(problems.select_for_update().values_list("pk"))
        removed = super().remove(games)
        problems.filter(attempts=None).delete()
        return removed

    @property
    def result(self) -> Result | None:
        """How it ended, if it has."""
        return Result.of(self.outcome, self.is_helped) if self.is_over else None

    @property
    def is_extra(self) -> bool:
        """Whether it fills a pupil's wait. Their round then takes no notice of it."""
        entry = Entry.of(self)
        return bool(entry and self.purpose != Purpose.RACE and entry.round.game != self.activity())

    def settle(self) -> bool:
        return bool((entry := Entry.of(self)) and entry.round.room.settle())

    def check_turn(self, visitor: Visitor, version: int | None) -> None:
        """Refuse unless it is the visitor's attempt, in progress, and their page is current."""
        if visitor != self.visitor:
            raise NotYours
        if entry := Entry.of(self):
            entry.check_seated()
        self.expect(version)
        self.check_in_progress()

    def check_hint(self, visitor: Visitor, version: int | None) -> None:
        """Refuse as for a move, and in a race, where a hint would be the whole class's."""
        self.check_turn(visitor, version)
        if self.purpose == Purpose.RACE:
            raise Refusal(_("En una ronda no hay pistas."))

    def record(
        self, progress: dict[str, Any], *, helps: bool, outcome: str = "", mistake: str = ""
    ) -> None:
        """Save what a move or a hint has led to."""
        entry = Entry.of(self)
        if entry and self.is_extra:
            self._check_waiting(entry)
        purpose = Purpose.TEAM if entry and self._has_company(entry) else self.purpose
        with moving(self, None if self.is_extra else entry):
            self.advance(
                purpose=purpose,
                progress=progress,
                is_helped=self.is_helped or helps,
                outcome=outcome,
                mistake=self.mistake or mistake,
            )

    def _check_waiting(self, entry: Entry) -> None:
        """Refuse an extra's move during a pause, or once its player has no seat in the lesson."""
        entry.check_seated()
        room = entry.round.room
        is_in_lesson = room.is_on and room.lesson_id == entry.round.lesson_id
        if not (is_in_lesson and entry.visitor == self.visitor):
            raise NotYours(_("Ya no estás en esta sala."))
        if room.paused_at:
            raise Refusal(_("La ronda está en pausa."))

    def _has_company(self, entry: Entry) -> bool:
        """Whether it would move a pupil's rung, but that partners share their device."""
        partners = Presence.objects.filter(lesson=entry.round.lesson_id, visitor=self.visitor)
        return self.purpose == Purpose.LADDER and partners.filter(is_partner=True).exists()

    @transaction.atomic
    def take_up(self, visitor: Visitor) -> Self:
        """The visitor's one attempt at the problem of this one, which someone has sent them."""
        problem = self.problems().select_for_update().filter(pk=self.problem.pk, round=None).first()
        if not problem:
            raise NotYours
        purpose = Purpose.DAILY if problem.day else Purpose.SENT
        fresh = {"level": problem.level, "purpose": purpose}
        return type(self).objects.get_or_create(fresh, problem=problem, visitor=visitor)[0]

    def give_up(self, visitor: Visitor, version: int | None) -> None:
        """Leave it unsolved."""
        self.check_turn(visitor, version)
        self.record(self.progress, helps=False, outcome=Outcome.RESIGNED)


class Sheet(Game):
    """Some problems to print. It is a game so that it is listed, and deleted, as games are."""

    visitor = models.UUIDField(db_index=True)
    level = models.PositiveSmallIntegerField(_("nivel"))
    data = models.JSONField(_("datos"))

    class Meta(Game.Meta):
        abstract = True

    def get_absolute_url(self) -> str:
        return reverse(f"{self._meta.app_label}:problem_sheet", args=[self.pk])

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        return cls.objects.filter(visitor=visitor)

    @classmethod
    def latest_open(cls, visitor: Visitor) -> None:
        """None: a sheet is finished once made."""

    @classmethod
    def start(cls, visitor: Visitor, level: int, data: list[Any]) -> Self:
        """A sheet of new problems, which no round and no day uses."""
        finished = {"outcome": Outcome.FINISHED, "ended_at": timezone.now()}
        return cls.objects.create(visitor=visitor, level=level, data=data, **finished)
