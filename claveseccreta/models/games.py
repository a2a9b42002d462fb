"""One visitor's board, with one method for each thing that they can do."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any, ClassVar, cast
from uuid import UUID

from django.db import OperationalError, models, transaction
from django.db.models import Case, Exists, F, OuterRef, Q, When
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from claveseccreta import rules, solver
from claveseccreta.models.kinds import DATED, Kind
from claveseccreta.models.moves import Guess
from claveseccreta.models.puzzles import MODES, Puzzle
from claveseccreta.models.reasons import explain, overlooked
from claveseccreta.solver.slips import first_contradiction
from config.classroom.models import Classroom, Entry, moving
from config.core.models import Outcome, SeriesGame
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from config.people.models import name_of
from config.server.thinking import think

# A daily game that runs on further past midnight is a past day's, and mends no streak.
_GRACE = timedelta(hours=1)
# What statistics tell boards apart by.
TALLIED = ("kind", "mode", "digits", "hinted", "outcome", "used")
_LEFT_HALF_PLAYED = _("Tu partida a medias contará como derrota mientras no la termines.")
_GIVES_UP = _("Es rendirse: en la clasificación del reto pondrá «Se rindió».")


class BoardQuerySet(models.QuerySet["Board"]):
    """Ways to find boards."""

    def latest_free(self, visitor: Visitor) -> "Board | None":
        """The visitor's last free game."""
        return self.filter(visitor=visitor, kind=Kind.SOLO).order_by("created_at").last()

    def with_stakes(self) -> Any:
        """Boards that know their `restart_cost` without another query."""
        return self.annotate(half_played=_half_played(OuterRef("visitor")))  # type: ignore[no-redef]


class Board(SeriesGame):
    """A visitor's guesses at one puzzle."""

    puzzle = models.ForeignKey(
        Puzzle, models.CASCADE, related_name="boards", db_index=False, verbose_name=_("clave")
    )
    visitor = models.UUIDField()
    kind = models.CharField(_("tipo"), max_length=9, choices=Kind, default=Kind.SOLO)
    entry = models.ForeignKey(
        Entry, models.CASCADE, null=True, related_name="+", verbose_name=_("participación")
    )
    # How many guesses it has, kept here so that statistics and rankings need not count them.
    used = models.PositiveSmallIntegerField(_("intentos usados"), default=0)
    hinted = models.BooleanField(_("con pista"), default=False)
    hint = models.CharField(_("pista"), max_length=10, blank=True)
    # Copies of the puzzle's, so that one index holds all that statistics count.
    mode = models.CharField(_("modo"), max_length=6, choices=MODES, default=rules.Mode.COLORS.value)
    digits = models.PositiveSmallIntegerField(_("cifras"), default=rules.DEFAULT_DIGITS)
    news = models.PositiveIntegerField(_("resultados sin ver"), default=0)

    objects: ClassVar = BoardQuerySet.as_manager()

    class Meta(SeriesGame.Meta):
        verbose_name = _("partida")
        verbose_name_plural = _("partidas")
        indexes = [
            models.Index(name="claveseccreta_by_end", fields=["visitor", "ended_at", "id"]),
            models.Index(name="claveseccreta_by_start", fields=["visitor", "kind", "created_at"]),
            models.Index(name="claveseccreta_by_news", fields=["visitor", "news"]),
            models.Index(name="claveseccreta_tallies", fields=["visitor", *TALLIED]),
        ]
        constraints = [
            *SeriesGame.Meta.constraints,
            models.UniqueConstraint(
                name="claveseccreta_one_board_each", fields=["puzzle", "visitor"]
            ),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.mode, self.digits = self.puzzle.mode, self.puzzle.digits
        super().save(*args, **kwargs)

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        """Forget the guesses too."""
        super().refresh_from_db(*args, **kwargs)
        vars(self).pop("history", None)

    def get_absolute_url(self) -> str:
        return reverse("claveseccreta:game", args=[self.pk])

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet["Board"]:
        return cls.objects.filter(visitor=visitor)

    def settle(self) -> bool:
        return bool((entry := Entry.of(self)) and entry.round.room.settle())

    @classmethod
    def latest_open(cls, visitor: Visitor) -> "Board | None":
        boards = cls.played_by(visitor).filter(ended_at=None).exclude(kind=Kind.ROOM)
        return boards.order_by("active_at").last()

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet["Board"]:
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
    def deleted_with(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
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
    def start(cls, visitor: Visitor, **options: Any) -> "Board":
        """A board on a new secret."""
        return cls.objects.create(puzzle=Puzzle.invent(**options), visitor=visitor)

    @classmethod
    @transaction.atomic
    def start_daily(cls, visitor: Visitor, day: date | None = None) -> "Board":
        """The visitor's one board on today's key, or on an earlier day's."""
        today = timezone.localdate()
        puzzle = Puzzle.of_the_day(min(day or today, today))
        kind = {"kind": Kind.DAILY if puzzle.day == today else Kind.ARCHIVE}
        return cls.objects.get_or_create(puzzle=puzzle, visitor=visitor, defaults=kind)[0]

    @classmethod
    @transaction.atomic
    def accept_challenge(cls, visitor: Visitor, puzzle_id: UUID) -> "Board":
        """The visitor's one board on a friend's secret."""
        puzzle = Puzzle.objects.select_for_update().get(pk=puzzle_id)
        kind = {"kind": Kind.CHALLENGE}
        return cls.objects.get_or_create(puzzle=puzzle, visitor=visitor, defaults=kind)[0]

    @classmethod
    def at_stake(cls, visitor: Visitor) -> str:
        return str(_LEFT_HALF_PLAYED) if _half_played(visitor).first() else ""

    @cached_property
    def known_as(self) -> str | None:
        """The player's name. Querysets that annotate it spare the query."""
        return name_of(self.visitor)

    @cached_property
    def half_played(self) -> UUID | None:
        """The id of its player's free game, if starting another would make that a loss."""
        return cast("UUID | None", _half_played(self.visitor).first())

    @property
    def restart_cost(self) -> str:
        """What following this board with another would cost its player, or "" if nothing."""
        costs = [
            self.kind == Kind.CHALLENGE and not self.is_over and _GIVES_UP,
            self.used and not self.is_over and _("Esta partida contará como derrota."),
            self.half_played not in (None, self.pk) and _LEFT_HALF_PLAYED,
        ]
        return " ".join(str(cost) for cost in costs if cost)

    @property
    def was_given_up(self) -> bool:
        """Whether it was restarted, or left unfinished until its day had passed."""
        is_old = timezone.localdate(self.active_at) < timezone.localdate()
        return self.outcome == Outcome.ABANDONED or (is_old and not self.is_over)

    @cached_property
    def history(self) -> rules.History:
        """Each guess, with what the player was told about it."""
        guesses = self.guesses.values_list("digits", flat=True)
        return self.puzzle.history(guesses if self.used else ())

    @property
    def can_restart(self) -> bool:
        """Whether Reiniciar applies. It would throw away the one try at the daily key."""
        return self.kind != Kind.ROOM and (self.is_over or self.kind not in DATED)

    def guess(self, visitor: Visitor, version: int | None, digits: str) -> None:
        """Spend an attempt."""
        self.check_turn(visitor, version)
        puzzle, used = self.puzzle, self.used + 1
        try:
            rules.check_guess(digits, puzzle.digits)
        except rules.BadGuess as error:
            raise Refusal(explain(error, puzzle.digits, len(digits))) from None
        if puzzle.strict and (clue := first_contradiction(digits, puzzle.mode, self.history)):
            raise Refusal(overlooked(clue))
        is_late = puzzle.day and puzzle.day < timezone.localdate(timezone.now() - _GRACE)
        won, lost = digits == puzzle.secret, used == puzzle.attempts
        outcome = Outcome.WON if won else Outcome.LOST if lost else ""
        with moving(self, Entry.of(self)):
            self.advance(
                used=used, outcome=outcome, hint="", **({"kind": Kind.ARCHIVE} if is_late else {})
            )
            Guess(board=self, number=used, digits=digits).save()
        vars(self).pop("history", None)
        if outcome:
            self._tell_rivals()

    def ask_hint(self, visitor: Visitor, version: int | None) -> None:
        """Have the solver suggest a guess, from the clues alone."""
        self.check_turn(visitor, version)
        if self.kind != Kind.SOLO:
            raise Refusal(_("Aquí no hay pistas: todos juegan con la misma clave."))
        if self.hint:
            return
        puzzle = self.puzzle
        is_last = self.used == puzzle.attempts - 1
        hint = think(
            solver.suggest,
            puzzle.digits,
            puzzle.mode,
            self.history,
            last_attempt=is_last,
            strict=puzzle.strict,
        )
        self.advance(hinted=True, hint=hint)

    def restart(self, visitor: Visitor, version: int | None) -> "Board":
        """A board on a new secret, with the same options."""
        if visitor != self.visitor:
            raise NotYours
        if not self.can_restart:
            raise Refusal(_("Esta clave es la misma para todos: no se puede cambiar por otra."))
        with self.locked():
            if successor := self.successor():
                return successor  # pressed twice
            if not self.is_over:
                self.expect(version)
            gives_up = not self.is_over
            board = self.follow(puzzle=Puzzle.invent(**self.puzzle.options), visitor=visitor)
        if gives_up:
            self._tell_rivals()
        return board

    def _tell_rivals(self) -> None:
        """Show a challenge's result to those who finished before.

        Call it after the transaction, so that two who finish at once never hold each other's locks.
        """
        if self.kind == Kind.CHALLENGE:
            rivals = self.puzzle.boards.exclude(outcome="").exclude(pk=self.pk)
            with suppress(OperationalError):  # the move is stored, and must not be told as failed
                rivals.update(version=F("version") + 1, news=F("news") + 1)

    def see_results(self, visitor: Visitor) -> None:
        """Note that the player has seen the challenge's table as it stands."""
        if self.news and visitor == self.visitor:
            with suppress(OperationalError):  # the page is worth more than the note
                Board.objects.filter(pk=self.pk, news=self.news).update(news=0)

    def check_turn(self, visitor: Visitor, version: int | None) -> None:
        """Refuse unless it is the visitor's board, in progress, and their page is current."""
        if visitor != self.visitor:
            raise NotYours
        if entry := Entry.of(self):
            entry.check_seated()
        self.expect(version)
        self.check_in_progress()


def _half_played(visitor: Any) -> Any:
    """A query for one value: the id of a visitor's last free game if it is under way."""
    free = Board.objects.filter(visitor=visitor, kind=Kind.SOLO).order_by("-created_at")
    under_way = Case(When(outcome="", used__gt=0, then="pk"))
    return free.annotate(under_way=under_way).values_list("under_way", flat=True)[:1]
