"""How a device borrows a name of the register for one lesson, alone or with partners."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from django.db.models import Q
from django.utils.translation import gettext as _

from config.classroom.models.entries import Entry
from config.classroom.models.lessons import Presence
from config.classroom.models.pupils import Pupil
from config.classroom.models.screens import Screen
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom

MOST_PARTNERS = 3


class NameTaken(Refusal):
    """The seat needs the host's grant, which the visitor may ask for."""


class Locked(NameTaken):
    """So does any name in a locked room, but the one that the device last had."""

    status = 403


class Seating:
    """Like the register that it reads, it serves one action."""

    def __init__(self, room: "Classroom") -> None:
        self.room, self.register = room, room.register
        self.today = self.register.today

    def take(self, visitor: Visitor, nickname: str, others: Collection[Visitor] = ()) -> Pupil:
        """Come in, or come back, and into any round. `others` are the device's other players."""
        room, register = self.room, self.register
        with room.locked():
            self.open_door()
            own, wanted = self.own(visitor), register.named(nickname)
            last = register.last_held_by(visitor)
            # Whoever is in stays who they are, so that a second tap takes no second seat.
            if own and own.is_present and (own.is_in or wanted == own.pupil or not nickname):
                return self.seat(own.pupil, visitor, others)
            if not nickname and last and not last.removed:
                wanted = last
            if wanted and wanted.removed:
                raise Refusal(_("Ese nombre está repetido. Elige otro."))
            if wanted and not self.today.is_free(wanted):
                raise NameTaken(_("Alguien ya ha entrado hoy con ese nombre."))
            if room.is_locked and not (wanted and wanted == last):
                raise Locked(_("La sala está cerrada: para entrar, pide tu sitio."))
            return self.seat(wanted or register.enrol(nickname, visitor), visitor, others)

    def open_door(self) -> None:
        """Refuse between lessons. The first to come to a room that nobody has used begins one."""
        if not self.room.is_on:
            if not self.room.offers_seats(self.register):
                raise NotYours(_("Ahora no hay clase en esta sala."))
            self.room.timetable.begin()

    def own(self, visitor: Visitor) -> Presence | None:
        """The visitor's seat, if any. A host is refused, and so is whoever was removed today."""
        seat = self.today.seat_of(visitor)
        if not (seat and seat.is_in) and self.room.is_hosted_by(visitor):
            raise Refusal(_("Esta pantalla dirige la sala. Para jugar, usa otro dispositivo."))
        if seat and seat.pupil.removed:
            raise NotYours(_("Te han sacado de esta sala."))
        return seat

    def seat(self, pupil: Pupil, visitor: Visitor, others: Collection[Visitor] = ()) -> Pupil:
        """Lend a name to a device, which gives back any other. Call it under the room's lock."""
        room = self.room
        self.today.check_space(pupil)
        if (before := self.today.seat_of(visitor)) and before.pupil != pupil:
            self._take_back(before)
        seat = self._mark_present(pupil, visitor, is_partner=False)
        if pupil.last_visitor != visitor:
            if last := self.register.last_held_by(visitor):
                room.pupils.filter(pk=last.pk).update(last_visitor=None)
            pupil.last_visitor = visitor
            pupil.save(update_fields=["last_visitor"])
        if room.round:
            self._adopt(seat)
            self._admit(seat, others)
        room.requests.filter(visitor=visitor).delete()
        room.tell_host(of_seats=True)
        return pupil

    def _mark_present(self, pupil: Pupil, visitor: Visitor, is_partner: bool) -> Presence:
        """Put a pupil on a device, with any partners that they had on another."""
        row = self.today.presences.get(pupil) or Presence(
            lesson_id=self.room.lesson_id or 0, pupil=pupil
        )
        if not row.is_present:  # what the host took off their name stays off
            row.entries.exclude(points=None).update(is_cleared=True)
        elif row.visitor not in (None, visitor):
            row.former_visitor = row.visitor
            if not (row.is_partner or is_partner):
                team = Presence.objects.filter(lesson=row.lesson_id, visitor=row.visitor)
                team.filter(is_partner=True).update(visitor=visitor)
        row.visitor, row.is_partner, row.seen_round = visitor, is_partner, self.room.round
        row.is_set_by_host &= row.is_present
        row.is_present, row.has_left = True, False
        row.save()
        return row

    def _adopt(self, seat: Presence) -> None:
        """Give a pupil what their device played in this lesson under a name that it gave back."""
        played = Entry.objects.filter(round__lesson=seat.lesson_id, visitor=seat.visitor)
        if nameless := list(played.filter(presence=None, is_cleared=False)):
            seat.entries.filter(lead__in=nameless).delete()  # they were down as its partner
            own = seat.entries.values("round")
            played.filter(pk__in=[one.pk for one in nameless]).exclude(round__in=own).update(
                presence=seat
            )

    def _admit(self, seat: Presence, others: Collection[Visitor] = ()) -> None:
        """Bring a seat into the round on show. Earlier games stay with their device."""
        if self.room.screen == Screen.ROUND:
            rows = self.today.presences.values()
            team = [one for one in rows if one.is_partner and one.visitor == seat.visitor]
            self.room.latest_round().admit(seat, [one for one in team if one.is_in], others)

    def admit(self, pupil_ids: Collection[int]) -> None:
        """Bring those of some pupils who have a seat into the round on show."""
        for seat in self.today.teams:
            if seat.pupil_id in pupil_ids:
                self._admit(seat)

    def release(self, visitor: Visitor, pupil_id: int | None) -> None:
        """Say that a name was a mistake: one's own, a partner's or, for a host, anyone's."""
        with self.room.locked():
            pupil = self.register.pupils.get(pupil_id or 0)
            row = self.today.presences.get(pupil) if pupil else None
            if not (row and row.visitor):
                return  # pressed twice
            if self.room.is_hosted_by(visitor):
                self.room.advance()
            elif not (self.own(visitor) and row.visitor == visitor):
                raise NotYours(_("Ese sitio no es tuyo."))
            self._take_back(row)
            self.room.tell_host(of_seats=True)

    def _take_back(self, row: Presence) -> None:
        """Leave a name with nothing of what was done under it on the device that has it."""
        row.entries.filter(lead__visitor=row.visitor).delete()
        row.entries.filter(visitor=row.visitor, former_visitor=None).update(presence=None)
        if row.former_visitor or row.is_set_by_host or row.entries.exists():
            row.visitor, row.is_partner, row.has_left = None, False, False
            row.save()
            return
        del self.today.presences[row.pupil]
        row.delete()
        # A name that was typed by mistake would stay on offer, and absent, all term.
        made_up = Q(pk=row.pupil_id, given="", presences=None, removed=False, merged=None)
        self.room.pupils.filter(made_up).delete()

    def leave(self, visitor: Visitor) -> None:
        """Sit out from now on, with any partners. The points stay, and so does the seat."""
        room = self.room
        with room.locked():
            if not (seat := self.own(visitor)):
                raise NotYours
            seat.has_left = True
            seat.save()
            room.tell_host(of_seats=True)
            if room.is_racing:
                round = room.latest_round()
                if entry := round.entries.filter(visitor=visitor).first():
                    round.activity.drop(entry)
                room.referee.end_if_done()

    def add_partner(self, visitor: Visitor, nickname: str) -> None:
        """Share this device with a classmate for this lesson."""
        room, today = self.room, self.today
        with room.locked():
            if not (seat := self.own(visitor)) or seat not in today.teams:
                raise NotYours(_("Entra antes en la sala."))
            partner = self.register.named(nickname)
            if any(one.pupil == partner for one in today.teams[seat]):
                return
            if len(today.teams[seat]) >= MOST_PARTNERS:
                text = _("En un dispositivo juegan como mucho %(most)d personas.")
                raise Refusal(text % {"most": MOST_PARTNERS + 1})
            if partner in today.present:
                text = _("Ya juega en la sala. Para cambiar de equipo, debe dejar su sitio.")
                raise Refusal(text)
            if partner and partner.removed:
                raise NotYours(_("Ese nombre no está en la lista de la sala."))
            if room.is_locked and not (partner and _last_device(partner) == visitor):
                raise NotYours(_("La sala está cerrada: pide que la abran para añadir a alguien."))
            today.check_space(partner)
            partner = partner or self.register.enrol(nickname, visitor)
            row = self._mark_present(partner, visitor, is_partner=True)
            if room.is_racing:
                room.latest_round().team_up(row)
            room.tell_host(of_seats=True)


def _last_device(pupil: Pupil) -> Visitor | None:
    """The device on which a pupil last played, alone or in a team."""
    return pupil.presences.exclude(visitor=None).values_list("visitor", flat=True).last()
