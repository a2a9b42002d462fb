"""How a device borrows a line of the register for one lesson, alone or with partners."""

from typing import TYPE_CHECKING
from uuid import uuid4

from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from config.classroom.models.pupils import MARK_LENGTH, Pupil, SeatRequest
from config.core.invitations import ALPHABET
from config.core.refusals import NotYours, Refusal, Stale
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom

MOST_PARTNERS = 3


class NameTaken(Refusal):
    """The seat needs the host's grant, which the visitor may ask for."""


class Locked(NameTaken):
    """So does any seat, for a device that is new to a locked room."""

    status = 403


class Seating:
    """Like the register that it reads, it serves one action."""

    def __init__(self, room: "Classroom") -> None:
        self.room, self.register = room, room.register

    def take(self, visitor: Visitor, nickname: str) -> Pupil:
        """Come in, or come back, and into the round if one is under way."""
        room, register = self.room, self.register
        with room.locked():
            own, wanted = self._own(visitor), register.named(nickname)
            # Whoever is in stays who they are, so that a second tap takes no second seat.
            if own and (own in register.present or wanted == own or not nickname):
                if not own.came_on(room.day):
                    self._check_open()
                if not own.removed:
                    return self._seat(own, visitor)
            self._check_open()
            if wanted and wanted.removed:
                raise Refusal(_("Ese nombre está repetido. Elige otro."))
            if wanted and not register.is_free(wanted):
                raise NameTaken(_("Alguien ya ha entrado hoy con ese nombre."))
            known = any(visitor in (p.visitor, p.former_visitor) for p in register.pupils.values())
            if room.is_locked and not known:
                raise Locked(_("La sala está cerrada: para entrar, pide tu sitio."))
            return self._seat(wanted or register.enrol(nickname, visitor), visitor)

    def _own(self, visitor: Visitor) -> Pupil | None:
        """The visitor's seat, if any. The host is refused, and so is whoever was removed today."""
        if visitor == self.room.host_visitor:
            raise Refusal(_("Esta pantalla dirige la sala. Para jugar, usa otro dispositivo."))
        pupil = self.register.held_by(visitor)
        if pupil and pupil.removed and pupil.came_on(self.room.day):
            raise NotYours(_("Te han sacado de esta sala."))
        return pupil

    def _check_open(self) -> None:
        """Refuse between lessons."""
        if not self.room.offers_seats(self.register):
            raise NotYours(_("Ahora no hay clase en esta sala."))

    def _seat(self, pupil: Pupil, visitor: Visitor, is_granted: bool = False) -> Pupil:
        """Lend a seat to a device, which gives back any other."""
        room = self.room
        self.register.check_space(pupil)
        if pupil.visitor != visitor:
            if before := self.register.held_by(visitor):
                self._let_go(before)
            others = room.pupils.exclude(pk=pupil.pk)
            others.filter(former_visitor=visitor).update(former_visitor=None)
            room.move_seat(pupil, visitor)
            pupil.former_visitor = pupil.visitor if is_granted else None
        pupil.visitor, pupil.plays_with, pupil.has_left = visitor, None, False
        pupil.present_on, pupil.seen_round = room.day, room.round
        pupil.save()
        room.requests.filter(visitor=visitor).delete()
        room.admit(pupil)
        room.tell_host()
        return pupil

    def _let_go(self, pupil: Pupil) -> None:
        """Take a seat from its device. Its game of the round waits for whoever takes it next."""
        if pupil.visitor:
            self.room.move_seat(pupil, uuid4())
            pupil.partners.update(plays_with=None, present_on=None)
        pupil.visitor, pupil.former_visitor, pupil.plays_with = None, pupil.visitor, None
        pupil.save()

    def release(self, visitor: Visitor, pupil_id: int | None) -> None:
        """Make a name free again: one's own, a partner's or, for the host, anyone's."""
        with self.room.locked():
            pupil = self.register.get(pupil_id)
            if visitor == self.room.host_visitor:
                self.room.advance()
            elif not (own := self._own(visitor)) or own.pk not in (pupil.pk, pupil.plays_with_id):
                if self.register.is_free(pupil):
                    return  # pressed twice
                raise NotYours(_("Ese sitio no es tuyo."))
            pupil.present_on, pupil.has_left = None, False
            self._let_go(pupil)
            self.room.tell_host()

    def leave(self, visitor: Visitor) -> None:
        """Sit out from now on, with any partners. The points stay, and so does the seat."""
        with self.room.locked():
            if not (pupil := self._own(visitor)):
                raise NotYours
            pupil.has_left = True
            pupil.save()
            self.room.tell_host()
            self.room.drop(pupil)

    def add_partner(self, visitor: Visitor, nickname: str) -> None:
        """Share this device with a classmate for today."""
        room, register = self.room, self.register
        with room.locked():
            if not (lead := self._own(visitor)) or lead not in register.teams:
                raise NotYours(_("Entra antes en la sala."))
            partner = register.named(nickname)
            if partner in register.teams[lead]:
                return
            if len(register.teams[lead]) >= MOST_PARTNERS:
                text = _("En un dispositivo juegan como mucho %(most)d personas.")
                raise Refusal(text % {"most": MOST_PARTNERS + 1})
            if partner in register.present:
                raise Refusal(
                    _("Ya juega en la sala. Para cambiar de equipo, debe dejar su sitio.")
                )
            if (partner and partner.removed) or (not partner and room.is_locked):
                raise NotYours(_("Ese nombre no está en la lista de la sala."))
            register.check_space(partner)
            partner = partner or register.enrol(nickname, visitor)
            self._let_go(partner)
            partner.plays_with, partner.present_on, partner.has_left = lead, room.day, False
            partner.save()
            if room.is_racing:
                room.latest_round().team_up(partner, lead)
            room.tell_host()

    def ask(self, visitor: Visitor, nickname: str) -> None:
        """Ask the host for the seat that goes by a name or, in a locked room, for a new one."""
        room = self.room
        with room.locked():
            if self._own(visitor) in self.register.present:
                return
            self._check_open()
            pupil = self.register.named(nickname)
            if pupil.removed if pupil else not room.is_locked:
                raise Refusal(_("Nadie juega aquí con ese nombre."))
            wanted = {"pupil": pupil, "nickname": "" if pupil else nickname}
            if not room.requests.filter(visitor=visitor, is_denied=False, **wanted).exists():
                # A mark is for one request, so that the host never grants another by it.
                marks = set(room.requests.values_list("mark", flat=True))
                while (mark := get_random_string(MARK_LENGTH, ALPHABET)) in marks:
                    pass
                room.requests.filter(visitor=visitor).delete()
                room.requests.create(visitor=visitor, mark=mark, **wanted)
                room.tell_host()

    def withdraw_request(self, visitor: Visitor) -> None:
        """Stop asking."""
        with self.room.locked():
            if self.room.requests.filter(visitor=visitor).delete()[0]:
                self.room.tell_host()

    def answer(self, visitor: Visitor, pupil_id: int | None, grants: bool, mark: str = "") -> None:
        """Grant or deny the request with a mark or, without one, the only request for a seat."""
        with self.room.hosting(visitor):
            waiting = self.room.requests.filter(is_denied=False)
            found = waiting.filter(mark=mark) if mark else waiting.filter(pupil=pupil_id or 0)
            if len(found) != 1:
                raise Stale(_("Esa petición ha cambiado. Mira su marca y repite."))
            if grants:
                self._grant(found[0])
            else:
                found.update(is_denied=True)

    def _grant(self, request: SeatRequest) -> None:
        """Seat whoever asked, and deny the others who asked for that seat."""
        register = self.register
        if request.pupil_id:
            pupil = register.get(request.pupil_id)
        elif register.named(request.nickname):
            raise Refusal(_("Ese nombre está repetido. Elige otro."))
        else:
            pupil = register.enrol(request.nickname, request.visitor)
        self._seat(pupil, request.visitor, is_granted=True)
        self.room.requests.filter(pupil=pupil).update(is_denied=True)
