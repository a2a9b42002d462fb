"""Who is in a room: joining, leaving, nicknames, and asking for a seat."""

from random import SystemRandom
from typing import Any, Self

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom import nicknames
from config.classroom.models.pupils import Pupil
from config.core.fields import name_key
from config.core.invitations import Invitable
from config.core.models import Game
from config.core.names import ANONYMOUS, IS_ANONYMOUS
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor

MOST_PUPILS = 60


def _seats_of(visitor: Visitor) -> models.QuerySet[Pupil]:
    """The seats that the visitor has, or has handed to another device."""
    return Pupil.objects.filter(
        Q(visitor=visitor) | Q(former_visitor=visitor) | Q(first_visitor=visitor)
    )


class NameTaken(Refusal):
    """Another pupil has the nickname, whose seat the visitor may ask for."""


class Door(Invitable):
    """A host and their pupils."""

    host_visitor = models.UUIDField(db_index=True)
    is_locked = models.BooleanField(_("cerrada"), default=False)
    has_generated_names = models.BooleanField(_("apodos al azar"), default=False)
    # Pupils follow `version`, which moves and joins leave alone, so that a move costs the same in
    # a room of any size. The host's page follows `pulse`, which rises with everything.
    pulse = models.PositiveIntegerField(_("actividad"), default=0)

    counters = ("version", "pulse")
    pupils: "models.Manager[Pupil]"

    class Meta(Game.Meta):
        abstract = True

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        joined = Pupil.objects.filter(visitor=visitor, removed=False).values("room")
        return cls.objects.filter(Q(host_visitor=visitor) | Q(pk__in=joined))

    @classmethod
    def involving(cls, visitor: Visitor) -> models.QuerySet[Self]:
        joined = _seats_of(visitor).values("room")
        return cls.objects.filter(Q(host_visitor=visitor) | Q(pk__in=joined))

    @classmethod
    def named_visitors(cls) -> set[Visitor]:
        named = Pupil.objects.exclude(nickname__regex=IS_ANONYMOUS, own_nickname="")
        return set(named.values_list("visitor", flat=True))

    @classmethod
    def erase_names(cls, visitor: Visitor) -> None:
        for pupil in _seats_of(visitor):
            with pupil.room.locked():
                pupil.own_nickname, pupil.nickname = "", pupil.room.unused(ANONYMOUS)
                pupil.save(update_fields=["nickname", "own_nickname"])
                # Not `advance`, which would make an idle room look used.
                rooms = cls.objects.filter(pk=pupil.room_id)
                rooms.update(version=F("version") + 1, pulse=F("pulse") + 1)

    @classmethod
    def withdraw(cls, visitor: Visitor) -> None:
        seats = Pupil.objects.filter(visitor=visitor, removed=False, has_left=False)
        for room in cls.objects.filter(pk__in=seats.values("room")).order_by("pk"):
            room.settle()
            room.leave(visitor)

    def advance(self, **changes: Any) -> None:
        super().advance(pulse=self.pulse + 1, **changes)

    def beat(self) -> None:
        """Tell the host's page, and not the pupils', that something happened. Takes the lock."""
        rooms = type(self).objects.filter(pk=self.pk)
        rooms.update(pulse=F("pulse") + 1, active_at=timezone.now())

    def players(self) -> models.QuerySet[Pupil]:
        """The pupils who take part in rounds."""
        return self.pupils.filter(removed=False, has_left=False)

    def check_host(self, visitor: Visitor) -> None:
        """Refuse anyone but the host."""
        if visitor != self.host_visitor:
            raise NotYours(_("Eso solo puede hacerlo quien dirige la sala."))

    def admit(self, pupil: Pupil) -> None:
        """Bring a pupil into the round, if one is under way."""
        raise NotImplementedError

    def drop(self, pupil: Pupil) -> None:
        """Let the round go on without a pupil."""
        raise NotImplementedError

    def holder_of(self, nickname: str) -> Pupil | None:
        """The pupil who goes by a name, one who is in the room before one who was removed."""
        key, pupils = name_key(nickname), self.pupils.order_by("removed", "pk")
        return next(
            (p for p in pupils if key and key in map(name_key, (p.nickname, p.own_nickname))), None
        )

    def unused(self, pattern: str) -> str:
        """The first numbered nickname that nobody has."""
        taken = {
            name_key(name)
            for pair in self.pupils.values_list("nickname", "own_nickname")
            for name in pair
        }
        names = (pattern % {"number": number} for number in range(1, len(taken) + 2))
        return next(name for name in names if name_key(name) not in taken)

    def join(self, visitor: Visitor, nickname: str) -> None:
        """Come in, or come back, and into the round if one is under way."""
        with self.locked():
            if not (pupil := self._own_seat(visitor)):
                pupil = self._new_seat(visitor, nickname)
            pupil.has_left = pupil.is_away = False
            pupil.save()
            self.admit(pupil)
            self.beat()

    def _own_seat(self, visitor: Visitor) -> Pupil | None:
        """The visitor's seat, if they have one. The host and the removed are refused."""
        if visitor == self.host_visitor:
            raise Refusal(_("Esta pantalla dirige la sala. Para jugar, usa otro dispositivo."))
        pupil = self.pupils.filter(visitor=visitor).first()
        if pupil and pupil.removed:
            raise NotYours(_("Te han sacado de esta sala."))
        return pupil

    def _new_seat(self, visitor: Visitor, nickname: str) -> Pupil:
        """A seat, not yet saved, if the room takes a newcomer by that name."""
        if holder := self.holder_of(nickname):
            raise (Refusal if holder.removed else NameTaken)(
                _("Ese nombre está repetido. Elige otro.")
            )
        if self.is_locked:
            raise NotYours(_("La sala está cerrada: no admite a nadie más."))
        self._check_space()
        pupil = Pupil(room_id=self.pk, visitor=visitor, nickname=nickname)
        if self.has_generated_names:
            pupil.own_nickname, pupil.nickname = nickname, self._friendly(1)[0]
        elif not nickname:
            raise Refusal(_("Escribe un nombre."))
        return pupil

    def _check_space(self) -> None:
        """Refuse if the room is full."""
        if self.pupils.filter(removed=False).count() >= MOST_PUPILS:
            raise NotYours(_("La sala está llena."))

    def _friendly(self, count: int) -> list[str]:
        """That many generated nicknames that nobody in the room has."""
        pairs = self.pupils.filter(removed=False).values_list("nickname", "own_nickname")
        return nicknames.friendly((name for pair in pairs for name in pair), SystemRandom())[:count]

    def leave(self, visitor: Visitor) -> None:
        """Sit out from now on. The points stay, and so does the seat."""
        with self.locked():
            if not (pupil := self._own_seat(visitor)):
                raise NotYours
            pupil.has_left = True
            pupil.save()
            self.beat()
            self.drop(pupil)

    def rename(self, visitor: Visitor, pupil_id: int | None, nickname: str) -> None:
        """Correct a nickname: one's own or, for the host, anyone's."""
        with self.locked():
            if is_host := visitor == self.host_visitor:
                pupil = self._pupil(pupil_id)
            elif not (own := self._own_seat(visitor)) or not self.lets_rename(pupil := own):
                raise NotYours(_("Pide a quien dirige la sala que cambie tu apodo."))
            if self.holder_of(nickname) not in (None, pupil):
                raise Refusal(_("Ese nombre está repetido. Elige otro."))
            pupil.nickname, pupil.own_nickname, pupil.was_renamed = nickname, "", is_host
            pupil.save()
            self.advance() if is_host else self.beat()

    def lets_rename(self, pupil: Pupil) -> bool:
        """Whether a pupil may correct their own nickname."""
        return not (pupil.was_renamed or self.has_generated_names or self.is_locked)

    def ask_for_seat(self, visitor: Visitor, nickname: str) -> None:
        """Ask the host for the seat that goes by a name."""
        with self.locked():
            if self._own_seat(visitor):
                return
            if not (pupil := self.holder_of(nickname)) or pupil.removed:
                raise Refusal(_("Nadie juega aquí con ese nombre."))
            self.pupils.filter(claimant_visitor=visitor).update(claimant_visitor=None)
            pupil.claimant_visitor, pupil.denied_visitor = visitor, None
            pupil.save()
            self.beat()

    def _pupil(self, pupil_id: int | None) -> Pupil:
        """The pupil that a host's form names."""
        if not (pupil := self.pupils.filter(pk=pupil_id or 0).first()):
            raise Refusal(_("Esa persona no está en la sala."))
        return pupil
