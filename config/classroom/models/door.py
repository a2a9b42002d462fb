"""Asking the host for a name that is in use, or for any in a locked room."""

from typing import TYPE_CHECKING

from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from config.classroom.models.pupils import MARK_LENGTH, SeatRequest
from config.core.invitations import ALPHABET
from config.core.refusals import Refusal, Stale
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom


class Door:
    """Takes requests, and the host's answers to them."""

    def __init__(self, room: "Classroom") -> None:
        self.room, self.seating = room, room.seating

    def ask(self, visitor: Visitor, nickname: str) -> None:
        """Ask the host for the seat that goes by a name or, in a locked room, for a new one."""
        room = self.room
        with room.locked():
            self.seating.open_door()
            if (seat := self.seating.own(visitor)) and seat.is_in:
                return
            pupil = self.seating.register.named(nickname)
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

    def withdraw(self, visitor: Visitor) -> None:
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
        register = self.seating.register
        if request.pupil_id:
            pupil = register.get(request.pupil_id)
        elif register.named(request.nickname):
            raise Refusal(_("Ese nombre está repetido. Elige otro."))
        else:
            pupil = register.enrol(request.nickname, request.visitor)
        self.seating.seat(pupil, request.visitor)
        self.room.requests.filter(pupil=pupil).update(is_denied=True)
