"""How a visitor comes to a puzzle, and what goes with their board when it is deleted."""

from datetime import date, datetime
from functools import cached_property
from typing import Any, Self
from uuid import UUID

from django.db import models, transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from claveseccreta.models.puzzles import Puzzle
from config.classroom.models import Classroom, Pupil
from config.core.models import SeriesGame
from config.core.visitors import Visitor
from config.people.models import name_of


class Kind(models.TextChoices):
    """How a visitor came to a puzzle."""

    SOLO = "solo", _("Partida libre")
    DAILY = "daily", _("Clave del día")
    CHALLENGE = "challenge", _("Reto")
    ROOM = "room", _("Sala")
    ARCHIVE = "archive", _("Clave de otro día")


DATED = (Kind.DAILY, Kind.ARCHIVE)


class Arrival(SeriesGame):
    """A visitor at one puzzle, and how they came to it."""

    puzzle = models.ForeignKey(
        Puzzle, models.CASCADE, related_name="boards", db_index=False, verbose_name=_("clave")
    )
    visitor = models.UUIDField()
    kind = models.CharField(_("tipo"), max_length=9, choices=Kind, default=Kind.SOLO)
    member = models.ForeignKey(
        Pupil,
        models.CASCADE,
        null=True,
        related_name="boards",
        verbose_name=_("jugador"),
    )

    class Meta(SeriesGame.Meta):
        abstract = True

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        return cls.objects.filter(visitor=visitor)

    def settle(self) -> bool:
        return bool(self.puzzle.room and self.puzzle.room.settle())

    @classmethod
    def latest_open(cls, visitor: Visitor) -> Self | None:
        boards = cls.played_by(visitor).filter(ended_at=None).exclude(kind=Kind.ROOM)
        return boards.order_by("active_at").last()

    @classmethod
    def latest_free(cls, visitor: Visitor) -> Self | None:
        """The visitor's last free game."""
        return cls.played_by(visitor).filter(kind=Kind.SOLO).order_by("created_at").last()

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet[Self]:
        """Each daily board, and the first board of each other key outside a room."""
        others = cls.objects.filter(puzzle=OuterRef("puzzle"))
        earlier = Q(created_at__lt=OuterRef("created_at"))
        is_first_and_idle = ~Exists(others.filter(earlier | Q(active_at__gt=moment)))
        return (
            super()
            .idle_since(moment)
            .filter(Q(kind__in=DATED) | is_first_and_idle)
            .exclude(kind=Kind.ROOM)
        )

    @classmethod
    def wholes(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
        """A room goes with all its boards, and a challenge with all its results."""
        puzzles = Puzzle.objects.filter(pk__in=list(games.values_list("puzzle", flat=True)))
        rooms = Classroom.objects.filter(pk__in=puzzles.values("room"))
        return [rooms, puzzles.filter(room=None, day=None), games.filter(kind__in=DATED)]

    @classmethod
    @transaction.atomic
    def remove(cls, games: models.QuerySet[Any]) -> int:
        """Delete boards whole, and the daily keys that nobody is left on."""
        chosen = dict(games.values_list("pk", "puzzle_id"))
        # With these locks no rival joins or guesses, so a second look at `games` is final.
        puzzles = Puzzle.objects.filter(pk__in=chosen.values(), room=None)
        list(puzzles.select_for_update().values_list("pk"))
        rivals = cls.objects.filter(puzzle__in=puzzles.filter(day=None))
        list(rivals.select_for_update().values_list("pk"))
        idle = chosen.keys() & set(games.values_list("pk", flat=True))
        removed = super().remove(cls.objects.filter(pk__in=idle))
        puzzles.filter(boards=None).delete()
        return removed

    @classmethod
    @transaction.atomic
    def start(cls, visitor: Visitor, **options: Any) -> Self:
        """A board on a new secret."""
        return cls.objects.create(puzzle=Puzzle.invent(**options), visitor=visitor)

    @classmethod
    @transaction.atomic
    def start_daily(cls, visitor: Visitor, day: date | None = None) -> Self:
        """The visitor's one board on today's key, or on an earlier day's."""
        today = timezone.localdate()
        puzzle = Puzzle.of_the_day(min(day or today, today))
        kind = {"kind": Kind.DAILY if puzzle.day == today else Kind.ARCHIVE}
        return cls.objects.get_or_create(puzzle=puzzle, visitor=visitor, defaults=kind)[0]

    @classmethod
    @transaction.atomic
    def accept_challenge(cls, visitor: Visitor, puzzle_id: UUID) -> Self:
        """The visitor's one board on a friend's secret."""
        puzzle = Puzzle.objects.select_for_update().get(pk=puzzle_id)
        kind = {"kind": Kind.CHALLENGE}
        return cls.objects.get_or_create(puzzle=puzzle, visitor=visitor, defaults=kind)[0]

    @cached_property
    def known_as(self) -> str | None:
        """The player's name. Querysets that annotate it spare the query."""
        return name_of(self.visitor)
