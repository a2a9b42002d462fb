"""What a room's pupils and host do with a ladder."""

from django.utils.translation import gettext as _

from config.classroom.models import Classroom
from config.core.actions import cleaned, number_in
from config.core.refusals import Refusal
from config.core.visitors import Request
from config.problems import climbers
from config.problems.dealing import next_in_room
from config.problems.ladders import Ladder


def meanwhile(request: Request, room: Classroom, ladder: Ladder) -> str:
    """Take a problem of one's own rung while the others finish the round."""
    return next_in_room(ladder, room, request.visitor)


def place(request: Request, room: Classroom, ladder: Ladder) -> None:
    """Put a pupil on a rung."""
    with room.locked():
        room.check_host(request.visitor)
        if not (pupil := room.pupils.filter(pk=number_in(request.POST, "pupil") or 0).first()):
            raise Refusal(_("Esa persona no está en la sala."))
        own = {"rung": climbers.rung_of(ladder, pupil).number}
        number = cleaned(ladder.form(request.POST, initial=own))["rung"]
        climbers.place(ladder, pupil, ladder.rung(number))
