"""A room, its lessons and its rounds: starting one, keeping its deadline, and closing it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from typing import Any, Self

from django.db import models, transaction
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.activities import activities, activity_of
from config.classroom.models import erasure
from config.classroom.models.pupils import Pupil, SeatRequest
from config.classroom.models.register import Register
from config.classroom.models.rounds import Round
from config.classroom.models.seating import Seating
from config.core.fields import LONGEST_NAME
from config.core.invitations import CODE_LIFETIME, Invitable, new_code
from config.core.models import Game, Outcome
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor


class Screen(models.TextChoices):
    """What the projector shows."""

    LOBBY = "lobby", _("entrada")
    ROUND = "round", _("ronda")
    PODIUM = "podium", _("podio")


class Classroom(Invitable):
    """A room. It never ends: ask `is_racing` or `is_between_rounds`, not `is_over`."""

    host_visitor = models.UUIDField(db_index=True)
    title = models.CharField(_("nombre"), max_length=LONGEST_NAME, blank=True)
    is_locked = models.BooleanField(_("cerrada"), default=False)
    is_archived = models.BooleanField(_("archivada"), default=False)
    has_generated_names = models.BooleanField(_("apodos al azar"), default=False)
    screen = models.CharField(_("pantalla"), max_length=6, choices=Screen, default=Screen.LOBBY)
    # Pupils follow `version`, which moves and joins leave alone, so that a move costs the same in
    # a room of any size. The host's page follows `host_version`, which rises with everything.
    host_version = models.PositiveIntegerField(_("actividad"), default=0)
    # The latest round's number, game and deadline, kept here so that a move need not read it.
    round = models.PositiveIntegerField(_("ronda"), default=0)
    game = models.CharField(_("juego"), max_length=100, blank=True)
    deadline = models.DateTimeField(_("hora límite"), null=True)
    # The latest time limit and each game's latest options, which the host's page offers again.
    minutes = models.PositiveSmallIntegerField(_("minutos"), null=True)
    choices = models.JSONField(_("opciones"), default=dict)

    counters = ("version", "host_version", "round")
    holds_games = True
    pupils: "models.Manager[Pupil]"
    requests: "models.Manager[SeatRequest]"

    class Meta(Game.Meta):
        verbose_name = _("sala")
        verbose_name_plural = _("salas")

    def get_absolute_url(self) -> str:
        return reverse("classroom:room", args=[self.pk])

    @classmethod
    def open(cls, visitor: Visitor, **fields: Any) -> Self:
        """An empty room, with a lesson on."""
        return cls.objects.create(host_visitor=visitor, **fields, **new_code())

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        joined = Pupil.objects.filter(visitor=visitor, removed=False).values("room")
        return cls.objects.filter(Q(host_visitor=visitor) | Q(pk__in=joined))

    @classmethod
    def latest_open(cls, visitor: Visitor) -> Self | None:
        rooms = cls.played_by(visitor).filter(code_expires_at__gt=timezone.now())
        return rooms.filter(is_archived=False).order_by("active_at").last()

    @classmethod
    def involving(cls, visitor: Visitor) -> models.QuerySet[Self]:
        seats = Pupil.objects.filter(
            Q(visitor=visitor) | Q(former_visitor=visitor) | Q(typist_visitor=visitor)
        )
        asked = SeatRequest.objects.filter(visitor=visitor)
        return cls.objects.filter(
            Q(host_visitor=visitor)
            | Q(pk__in=seats.values("room"))
            | Q(pk__in=asked.values("room"))
        )

    @classmethod
    def named_visitors(cls) -> set[Visitor]:
        return erasure.typists(cls.objects.all())

    @classmethod
    @transaction.atomic
    def erase_names(cls, visitor: Visitor) -> None:
        for room in cls.lock_all(cls.involving(visitor)):
            erasure.erase_typed_by(visitor, room)

    @classmethod
    @transaction.atomic
    def withdraw(cls, visitor: Visitor) -> None:
        for room in cls.lock_all(cls.involving(visitor)):
            room.settle()
            if room.host_visitor == visitor:
                room.archive(visitor, True)
            elif room.register.held_by(visitor) in room.register.present:
                room.seating.leave(visitor)

    @classmethod
    def give_back(cls, since: datetime, until: datetime) -> None:
        for room in cls.lock_all(cls.objects.filter(outcome="", deadline__gt=since)):
            round = room.latest_round()
            later = F("deadline") + (until - max(since, round.started_at))
            cls.objects.filter(pk=room.pk).update(deadline=later)
            room.rounds.filter(pk=round.pk).update(deadline=later)

    @property
    def register(self) -> Register:
        """Its pupils, as they stand when next read."""
        return Register(self)

    @property
    def seating(self) -> Seating:
        """Which device holds which seat."""
        return Seating(self)

    @property
    def can_resume(self) -> bool:
        return bool(self.shown_code)

    @property
    def _opened_on(self) -> date:
        """When the host last opened it or began a round, from which its code's life counts."""
        return timezone.localdate((self.code_expires_at or self.created_at) - CODE_LIFETIME)

    @property
    def day(self) -> date:
        """The day of its lesson: today, unless last night's is still going."""
        return self._opened_on if self.shown_code else timezone.localdate()

    @property
    def is_on(self) -> bool:
        """Whether there is a lesson."""
        return self._opened_on == self.day and not self.is_archived

    def offers_seats(self, register: Register) -> bool:
        """Whether one can come in: during a lesson, or before anybody ever has."""
        return self.is_on or not (self.is_archived or register.pupils)

    @property
    def is_racing(self) -> bool:
        """Whether a round is under way."""
        return self.round > 0 and not self.outcome

    @property
    def is_between_rounds(self) -> bool:
        """Whether its latest round has closed."""
        return bool(self.outcome)

    @property
    def is_late(self) -> bool:
        """Whether the round under way is past its deadline."""
        return bool(self.is_racing and self.deadline and self.deadline <= timezone.now())

    def advance(self, **changes: Any) -> None:
        super().advance(host_version=self.host_version + 1, **changes)

    def tell_host(self) -> None:
        """Tell the host's page, and not the pupils', that something happened. Takes the lock."""
        rooms = type(self).objects.filter(pk=self.pk)
        rooms.update(host_version=F("host_version") + 1, active_at=timezone.now())
        self.host_version += 1

    def nudge(self, *counters: str) -> None:
        """Have the pages that follow these counters refresh, without making the room look used."""
        type(self).objects.filter(pk=self.pk).update(**{name: F(name) + 1 for name in counters})

    def check_host(self, visitor: Visitor) -> None:
        """Refuse anyone but the host."""
        if visitor != self.host_visitor:
            raise NotYours(_("Eso solo puede hacerlo quien dirige la sala."))

    @contextmanager
    def hosting(self, visitor: Visitor) -> Iterator[None]:
        """Lock the room for one of the host's actions, which every page then hears of."""
        with self.locked():
            self.check_host(visitor)
            self.advance()
            yield

    def lets_rename(self, pupil: Pupil) -> bool:
        """Whether a pupil may correct their own nickname. The host's list is hers to correct."""
        is_fixed = pupil.name or pupil.was_renamed or self.has_generated_names or self.is_locked
        return not (is_fixed or pupil.removed)

    def lock(self, visitor: Visitor, is_locked: bool) -> None:
        """Keep newcomers out, or let them in again."""
        with self.hosting(visitor):
            self.advance(is_locked=is_locked)

    def retitle(self, visitor: Visitor, title: str) -> None:
        """Rename the room."""
        with self.hosting(visitor):
            self.advance(title=title)

    def archive(self, visitor: Visitor, is_archived: bool) -> None:
        """Put the room away with its results, closing any round, or take it out again."""
        with self.hosting(visitor):
            if is_archived and self.is_racing:
                self._close()
            self.advance(is_archived=is_archived)

    def reopen(self) -> None:
        """Renew a code that has expired. On another day, that begins a lesson with nobody in."""
        if self.shown_code or self.is_archived:
            return
        with self.locked():
            if self.shown_code:
                return
            if not self.is_on:
                self.requests.all().delete()
            self.advance(screen=Screen.ROUND if self.is_racing else Screen.LOBBY, **new_code())

    def latest_round(self) -> Round:
        """The round under way, or else the last."""
        return self.rounds.get(number=self.round)

    def settle(self) -> bool:
        if not self.is_late:
            return False
        with self.locked():
            if self.is_late:
                self._close()
        return True

    def start_round(
        self,
        visitor: Visitor,
        version: int | None,
        game: str = "",
        options: dict[str, Any] | None = None,
        limit: timedelta | None = None,
    ) -> None:
        """Give a game to each device that is here: by default the last one, with its options."""
        self.check_host(visitor)
        self.expect(version)
        game = game or self.game or next(iter(activities()))
        options, kind = options or self.options_for(game), activity_of(game)
        kind.prepare()
        plan = kind.plan_for(options)
        with self.locked():
            self.expect(version)
            if self.is_racing:
                raise Refusal(_("Esta ronda aún no ha terminado."))
            if self.is_archived:
                raise Refusal(_("La sala está archivada."))
            register, now = self.register, timezone.now()
            if not register.teams:
                raise Refusal(_("Espera a que se una alguien."))
            if self.day != (today := timezone.localdate(now)):  # past midnight, they are still here
                self.pupils.filter(present_on__gte=self.day).update(present_on=today)
            self.advance(
                round=self.round + 1,
                game=game,
                deadline=now + limit if limit else None,
                minutes=limit // timedelta(minutes=1) if limit else None,
                choices=self.choices | {game: options},
                outcome="",
                screen=Screen.ROUND,
                **({"code_expires_at": now + CODE_LIFETIME} if self.shown_code else new_code()),
            )
            teams = {str(p.pk): lead.pk for lead, team in register.teams.items() for p in team}
            round = self.rounds.create(
                number=self.round, game=game, options=options, deadline=self.deadline, teams=teams
            )
            round.activity.plan = plan
            round.activity.start(list(register.teams))

    def options_for(self, game: str) -> dict[str, Any]:
        """A game's options: its latest in this room, or else the defaults."""
        kind = activity_of(game)
        latest = {k: str(v) for k, v in self.choices.get(game, {}).items()}
        form = kind.form_class(latest)
        if not form.is_valid():
            raise Refusal(str(next(iter(form.errors.values()))[0]))
        return form.cleaned_data

    def end_round(self, visitor: Visitor, version: int | None) -> None:
        """Stop the round for everyone."""
        with self.locked():
            self.check_host(visitor)
            self.expect(version)
            if not self.is_racing:
                raise Refusal(_("No hay ninguna ronda en marcha."))
            self._close()

    def void(self, visitor: Visitor, number: int | None, is_void: bool) -> None:
        """Leave a closed round out of the totals and the pairings, or count it again."""
        with self.hosting(visitor):
            closed = self.rounds.filter(number=number or 0).exclude(closed_at=None)
            if not closed.update(is_void=is_void):
                raise Refusal(_("Esta ronda aún no ha terminado."))
            if is_void:
                self.pupils.filter(missed_round=number or 0).update(missed_round=0)

    def show(self, visitor: Visitor, screen: Screen) -> None:
        """Between rounds, project the podium or the invitation."""
        with self.hosting(visitor):
            if self.is_racing:
                raise Refusal(_("Esta ronda aún no ha terminado."))
            self.advance(screen=screen if self.round else Screen.LOBBY)

    def accept_move(
        self, round: int | None, pupil: Pupil | None = None, *, is_news: bool = True
    ) -> None:
        """Begin a move's transaction: lock the room before the game, and refuse a late move.

        The projector hears of it only if it `is_news` there, or brings a pupil back.
        """
        is_back = pupil and (pupil.is_away or not pupil.came_on(self.day))
        host_version = {"host_version": F("host_version") + 1} if is_news or is_back else {}
        in_round = Classroom.objects.filter(pk=self.pk, round=round or 0, outcome="")
        # A round's deadline never comes sooner, so the one that was read with this number holds.
        if self.is_late or not in_round.update(active_at=timezone.now(), **host_version):
            raise Refusal(_("La ronda ya ha terminado."))
        if pupil and is_back:
            pupil.show_up(self.day, self.round)

    def end_round_if_done(self) -> None:
        """End the round once nobody is left playing."""
        with self.locked():
            if self.is_racing and self.latest_round().activity.is_done():
                self._close()

    def _close(self) -> None:
        """End the round's games, and store their points."""
        self.advance(outcome=Outcome.FINISHED)
        self.latest_round().close(self.register.present_ids())

    def admit(self, pupil: Pupil) -> None:
        """Bring a pupil into the round, if one is under way."""
        if self.is_racing:
            self.latest_round().admit(pupil)

    def drop(self, pupil: Pupil) -> None:
        """Let the round go on without a pupil who has left."""
        if self.is_racing:
            self.latest_round().activity.drop(pupil)
            self.end_round_if_done()

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        """Hand over the pupil's game of the round on show. Earlier ones stay with their device."""
        if self.screen == Screen.ROUND:
            self.latest_round().activity.move_seat(pupil, visitor)


def ending(outcome: Outcome, moment: datetime | None = None) -> dict[str, Any]:
    """The changes that end games in one query, whatever their versions."""
    now = timezone.now()
    return {
        "outcome": outcome,
        "ended_at": moment or now,
        "active_at": now,
        "version": F("version") + 1,
    }
