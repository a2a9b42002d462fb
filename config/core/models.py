"""What every stored game and room has, and the one way in which it changes."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any, ClassVar, Self
from uuid import uuid4

from django.db import InternalError, OperationalError, models, transaction
from django.db.models import F, Q
from django.db.models.functions import Least
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.refusals import Refusal, Stale
from config.core.visitors import Visitor

# After this long without a move, whoever owes one counts as absent.
PATIENCE = timedelta(minutes=1)


def if_writable() -> AbstractContextManager[None]:
    """For a write that a page can do without, while the database is locked, full or read-only."""
    return suppress(OperationalError, InternalError)


def put_minutes_back(games: models.QuerySet[Any], since: datetime, until: datetime) -> None:
    """Leave each unfinished game as much of its minute as it had at `since`, if it had any.

    The version stays, so that a move from a page drawn before the gap is still good.
    """
    running = games.filter(
        outcome="", moved_at__gt=since - PATIENCE, active_at__gt=since - PATIENCE
    )
    gap = until - since
    running.update(
        moved_at=Least(F("moved_at") + gap, until), active_at=Least(F("active_at") + gap, until)
    )


class Outcome(models.TextChoices):
    """How a game ended. One in progress has none."""

    WON = "won", _("ganada")
    LOST = "lost", _("perdida")
    DRAW = "draw", _("empate")
    RESIGNED = "resigned", _("rendición")
    ABANDONED = "abandoned", _("abandonada")
    FORFEIT = "forfeit", _("ausencia")
    FINISHED = "finished", _("terminada")


class Versioned(models.Model):
    """A game or a room: it has an unguessable id, and a version that rises with each change."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    version = models.PositiveIntegerField(_("versión"), default=0)
    created_at = models.DateTimeField(_("creación"), default=timezone.now)
    active_at = models.DateTimeField(_("última actividad"), default=timezone.now, db_index=True)

    objects: ClassVar[models.Manager[Self]] = models.Manager()

    # The fields that a page may follow live.
    counters: ClassVar[tuple[str, ...]] = ("version",)
    # Whether other games are parts of it. It is then always locked before any of them.
    holds_games: ClassVar[bool] = False
    # The version that the action in hand relies on, once `expect` has passed it.
    expected_version: int | None = None

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.id.hex[:8]}"

    def get_absolute_url(self) -> str:
        """The page on which the game is played and watched."""
        raise NotImplementedError

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        """The games in which the visitor has a seat."""
        raise NotImplementedError

    @classmethod
    def latest_open(cls, visitor: Visitor) -> Self | None:
        """The game that the home page offers to continue."""
        raise NotImplementedError

    @classmethod
    def involving(cls, visitor: Visitor) -> models.QuerySet[Self]:
        """The games in which the visitor has a seat, or had one, or typed a name."""
        return cls.played_by(visitor)

    @classmethod
    def named_visitors(cls) -> set[Visitor]:
        """Everyone for whom these games keep a name."""
        return set()

    @classmethod
    def erase_names(cls, visitor: Visitor) -> None:
        """Replace the names that these games keep for the visitor, if they keep any."""

    @classmethod
    def withdraw(cls, visitor: Visitor) -> None:
        """Leave every game in which others would wait for a visitor who cannot come back."""

    @classmethod
    def give_back(cls, since: datetime, until: datetime) -> None:
        """Put later the clocks that were running when the server stopped, or fell asleep."""

    @classmethod
    def at_stake(cls, visitor: Visitor) -> str:
        """What the visitor would lose by starting another game, or "" if nothing."""
        return ""

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet[Self]:
        """One game for each whole that nobody has played since then. See `deleted_with`."""
        return cls.objects.filter(active_at__lte=moment)

    @classmethod
    def deleted_with(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
        """What goes when these games are deleted, since one may be part of something larger."""
        return [games]

    @classmethod
    def lock_all(cls, games: models.QuerySet[Self]) -> list[Self]:
        """Lock games until the transaction ends. All do so in one order, so none can deadlock."""
        chosen = cls.objects.filter(pk__in=list(games.values_list("pk", flat=True)))
        return list(chosen.select_for_update().order_by("pk"))

    @classmethod
    def remove(cls, games: models.QuerySet[Any]) -> int:
        """Delete whole games, and say how many. The lock keeps a move from slipping in between."""
        with transaction.atomic():
            chosen = cls.objects.filter(pk__in=list(games.values_list("pk", flat=True)))
            for whole in cls.deleted_with(chosen):
                if getattr(whole.model, "holds_games", False):
                    whole.model.lock_all(whole)
            locked = {game.pk for game in cls.lock_all(chosen)}
            ids = locked & set(games.values_list("pk", flat=True))
            for whole in cls.deleted_with(cls.objects.filter(pk__in=ids)):
                whole.delete()
        return len(ids)

    def settle(self) -> bool:
        """Apply a deadline that has passed, and say whether one had. No scheduler does it."""
        return False

    def expect(self, version: int | None) -> None:
        """Raise `Stale` unless the player's page showed the game as it is."""
        if version != self.version:
            raise Stale
        self.expected_version = version

    def advance(self, **changes: Any) -> None:
        """Save changes as the next version, or raise `Stale` if someone else got there first.

        Call it first in the transaction that writes the rest: it takes the game's lock.
        """
        changes = {"version": self.version + 1, "active_at": timezone.now()} | changes
        if not type(self).objects.filter(pk=self.pk, version=self.version).update(**changes):
            raise Stale
        for name, value in changes.items():
            setattr(self, name, value)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Wait for the game and reload it, for actions that shouldn't refuse each other."""
        with transaction.atomic():
            self.refresh_from_db(from_queryset=type(self).objects.select_for_update())
            yield


class Game(Versioned):
    """What is played to an end."""

    outcome = models.CharField(_("resultado"), max_length=9, choices=Outcome, blank=True)
    ended_at = models.DateTimeField(_("fin"), null=True, blank=True)

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                name="%(app_label)s_%(class)s_ends_with_an_outcome",
                condition=Q(outcome="", ended_at=None) | ~Q(outcome="") & ~Q(ended_at=None),
            )
        ]

    @classmethod
    def latest_open(cls, visitor: Visitor) -> Self | None:
        return cls.played_by(visitor).filter(ended_at=None).order_by("active_at").last()

    @property
    def is_over(self) -> bool:
        """Whether the game has an outcome."""
        return bool(self.outcome)

    def check_in_progress(self) -> None:
        """Refuse once the game has ended."""
        if self.is_over:
            raise Refusal(_("La partida ya ha terminado."))

    def advance(self, **changes: Any) -> None:
        now = changes["active_at"] = timezone.now()
        if changes.get("outcome", self.outcome) != self.outcome:
            changes["ended_at"] = now if changes["outcome"] else None
        super().advance(**changes)


class SeriesGame(Game):
    """A game that Reiniciar or Revancha follows with another."""

    previous = models.OneToOneField(
        "self", models.SET_NULL, null=True, related_name="+", verbose_name=_("anterior")
    )
    series = models.UUIDField(_("serie"), default=uuid4)
    number = models.PositiveIntegerField(_("número"), default=1)
    # Spares the last move of every game a search for a successor that cannot exist yet.
    is_followed = models.BooleanField(_("tiene siguiente"), default=False)

    class Meta(Game.Meta):
        abstract = True
        constraints = [
            *Game.Meta.constraints,
            models.UniqueConstraint(
                name="%(app_label)s_%(class)s_place_in_series", fields=["series", "number"]
            ),
        ]

    def successor(self) -> Self | None:
        """The latest game of the series, if it is not this one."""
        if not self.is_followed:
            return None
        later = type(self).objects.filter(series=self.series, number__gt=self.number)
        return later.order_by("number").last()

    def successor_url(self) -> str:
        """The successor's address, or "" if there is none."""
        successor = self.successor()
        return successor.get_absolute_url() if successor else ""

    def follow(self, **fields: Any) -> Self:
        """Close this game, abandoned if it was in progress, and make the next of its series."""
        self.advance(outcome=self.outcome or Outcome.ABANDONED, is_followed=True)
        return type(self).objects.create(
            previous=self, series=self.series, number=self.number + 1, **fields
        )
