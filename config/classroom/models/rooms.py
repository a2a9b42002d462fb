"""A room. It holds what a move must know of its lesson and its round, and is their lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Self

from django.db import models, transaction
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.models import erasure
from config.classroom.models.corrections import Correction
from config.classroom.models.hosts import Cohost, digest_of
from config.classroom.models.lessons import Lesson, Presence
from config.classroom.models.pupils import Pupil, SeatRequest
from config.classroom.models.referee import Referee
from config.classroom.models.register import Register
from config.classroom.models.rounds import Round
from config.classroom.models.screens import Screen
from config.classroom.models.seating import Seating
from config.classroom.models.timetable import Timetable
from config.core.fields import LONGEST_NAME
from config.core.invitations import CODE_LIFETIME, Invitable
from config.core.refusals import NotYours
from config.core.visitors import Visitor


class Classroom(Invitable):
    """A class's room, for a whole term."""

    host_visitor = models.UUIDField(db_index=True)
    key_digest = models.CharField(max_length=64, null=True, unique=True, blank=True)
    title = models.CharField(_("nombre"), max_length=LONGEST_NAME, blank=True)
    # Who typed it, if that was not whoever made the room.
    title_visitor = models.UUIDField(null=True)
    is_locked = models.BooleanField(_("cerrada"), default=False)
    is_archived = models.BooleanField(_("archivada"), default=False)
    has_generated_names = models.BooleanField(_("apodos al azar"), default=False)
    screen = models.CharField(_("pantalla"), max_length=6, choices=Screen, default=Screen.LOBBY)
    # Pupils follow `version`, which moves and joins leave alone, so that a move costs the same in
    # a room of any size. The host's page follows `host_version`, which rises with everything.
    host_version = models.PositiveIntegerField(_("actividad"), default=0)
    # Rises with whatever may change a name or a team, so that what pages show of them can be kept.
    seats_version = models.PositiveIntegerField(_("cambios de sitio"), default=0)
    # The latest lesson and round, kept here so that a move need not read them.
    lesson = models.OneToOneField(
        Lesson, models.SET_NULL, null=True, related_name="+", verbose_name=_("clase")
    )
    round = models.PositiveIntegerField(_("ronda"), default=0)
    game = models.CharField(_("juego"), max_length=100, blank=True)
    is_racing = models.BooleanField(_("ronda en marcha"), default=False)
    deadline = models.DateTimeField(_("hora límite"), null=True)
    paused_at = models.DateTimeField(_("en pausa desde"), null=True)
    # The latest time limit and each game's latest options, which the host's page offers again.
    minutes = models.PositiveSmallIntegerField(_("minutos"), null=True)
    choices = models.JSONField(_("opciones"), default=dict)

    counters = ("version", "host_version", "round")
    holds_games = True

    pupils: "models.Manager[Pupil]"
    requests: "models.Manager[SeatRequest]"
    corrections: "models.Manager[Correction]"

    class Meta:
        verbose_name = _("sala")
        verbose_name_plural = _("salas")

    def get_absolute_url(self) -> str:
        return reverse("classroom:room", args=[self.pk])

    @classmethod
    @transaction.atomic
    def open(cls, visitor: Visitor, **fields: Any) -> Self:
        """An empty room, with a lesson on."""
        room = cls.objects.create(host_visitor=visitor, **fields)
        room.timetable.begin()
        return room

    @classmethod
    def with_key(cls, typed: str) -> Self | None:
        """The room whose key this is."""
        return cls.objects.filter(key_digest=digest_of(typed)).first()

    @classmethod
    def hosted_by(cls, visitor: Visitor) -> Q:
        """What the rooms that a visitor may run have in common."""
        shared = Cohost.objects.filter(visitor=visitor).values("room")
        return Q(host_visitor=visitor) | Q(pk__in=shared)

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        joined = Pupil.objects.filter(last_visitor=visitor, removed=False).values("room")
        return cls.objects.filter(cls.hosted_by(visitor) | Q(pk__in=joined))

    @classmethod
    def latest_open(cls, visitor: Visitor) -> Self | None:
        rooms = cls.played_by(visitor).filter(code_expires_at__gt=timezone.now())
        return rooms.order_by("active_at").last()

    @classmethod
    def involving(cls, visitor: Visitor) -> models.QuerySet[Self]:
        named = Q(last_visitor=visitor) | Q(typist_visitor=visitor) | Q(lister_visitor=visitor)
        return cls.objects.filter(
            cls.hosted_by(visitor)
            | Q(title_visitor=visitor)
            | Q(pk__in=Pupil.objects.filter(named).values("room"))
            | Q(pk__in=SeatRequest.objects.filter(visitor=visitor).values("room"))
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
            elif room.is_on and (seat := room.seat_of(visitor)) and seat.is_in:
                room.seating.leave(visitor)
            room.cohosts.filter(visitor=visitor).delete()

    @classmethod
    def give_back(cls, since: datetime, until: datetime) -> None:
        for room in cls.lock_all(cls.objects.filter(code_expires_at__gt=since)):
            room.timetable.give_back(since, until)

    @property
    def register(self) -> Register:
        """Its pupils, as they stand when next read."""
        return Register(self)

    @property
    def seating(self) -> Seating:
        """Which device has which name."""
        return Seating(self)

    @property
    def timetable(self) -> Timetable:
        """What begins and ends its lessons."""
        return Timetable(self)

    @property
    def referee(self) -> Referee:
        """What runs its rounds."""
        return Referee(self)

    @property
    def is_on(self) -> bool:
        """Whether there is a lesson."""
        return bool(self.shown_code)

    @property
    def has_lapsed(self) -> bool:
        """Whether a lesson has run out, and has yet to be ended."""
        return bool(self.code) and not self.is_on

    @property
    def has_just_ended(self) -> bool:
        """Whether its latest lesson ended so lately that its pupils may still be looking."""
        if self.code or not (self.lesson_id and self.code_expires_at) or self.is_archived:
            return False
        return timezone.now() < self.code_expires_at + CODE_LIFETIME

    @property
    def is_late(self) -> bool:
        """Whether the round under way is past its deadline."""
        is_running = self.is_racing and not self.paused_at
        return bool(is_running and self.deadline and self.deadline <= timezone.now())

    def offers_seats(self, register: Register) -> bool:
        """Whether one can come in: during a lesson, or before anybody ever has."""
        return self.is_on or not (self.is_archived or register.pupils)

    def latest_round(self) -> Round:
        """The round under way, or else the last."""
        return self.rounds.get(number=self.round)

    def seat_of(self, visitor: Visitor) -> Presence | None:
        """The pupil whose games a device plays, or played, in the latest lesson."""
        seats = Presence.objects.filter(lesson=self.lesson_id, visitor=visitor, is_partner=False)
        return next(iter(seats.filter(is_present=True).select_related("pupil")), None)

    def settle(self) -> bool:
        return self.timetable.settle()

    def activity_stamp(self) -> dict[str, Any]:
        """The changes that any act brings: it puts the lesson's end off."""
        now = timezone.now()
        return {"active_at": now} | ({"code_expires_at": now + CODE_LIFETIME} if self.is_on else {})

    def advance(self, **changes: Any) -> None:
        super().advance(host_version=self.host_version + 1, **self.activity_stamp() | changes)

    def tell_host(self, *, of_seats: bool = False) -> None:
        """Tell the host's page, and not the pupils', that something happened. Takes the lock."""
        counters = ["host_version", "seats_version"][: 1 + of_seats]
        raised = {name: F(name) + 1 for name in counters}
        type(self).objects.filter(pk=self.pk).update(**raised, **self.activity_stamp())
        for name in counters:
            setattr(self, name, getattr(self, name) + 1)

    def refresh_pages(self, *counters: str) -> None:
        """Have the pages that follow these counters refresh, without making the room look used."""
        type(self).objects.filter(pk=self.pk).update(**{name: F(name) + 1 for name in counters})

    def is_hosted_by(self, visitor: Visitor) -> bool:
        """Whether a visitor may run the room."""
        return visitor == self.host_visitor or self.cohosts.filter(visitor=visitor).exists()

    def check_host(self, visitor: Visitor) -> None:
        """Refuse anyone but a host."""
        if not self.is_hosted_by(visitor):
            raise NotYours(_("Eso solo puede hacerlo quien dirige la sala."))

    @contextmanager
    def hosting(self, visitor: Visitor) -> Iterator[None]:
        """Lock the room for one of the host's actions, which every page then hears of."""
        with self.locked():
            self.check_host(visitor)
            self.advance(seats_version=self.seats_version + 1)
            yield

    def lock(self, visitor: Visitor, is_locked: bool) -> None:
        """Keep newcomers out, or let them in again."""
        with self.hosting(visitor):
            self.advance(is_locked=is_locked)

    def retitle(self, visitor: Visitor, title: str) -> None:
        """Rename the room."""
        with self.hosting(visitor):
            if title != self.title:
                self.advance(title=title, title_visitor=visitor)

    def archive(self, visitor: Visitor, is_archived: bool) -> None:
        """Put the room away with its results, ending any lesson, or take it out for another."""
        with self.hosting(visitor):
            if is_archived:
                self.timetable.end(visitor)
            self.advance(is_archived=is_archived)
            self.timetable.begin()

    def show(self, visitor: Visitor, screen: Screen) -> None:
        """Between rounds, project the podium or the invitation."""
        with self.hosting(visitor):
            self.referee.check_closed()
            self.advance(screen=screen if self.round else Screen.LOBBY)
