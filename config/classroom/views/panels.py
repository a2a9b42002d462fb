"""What the host's pages share."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from config.classroom.models import Classroom
from config.classroom.views.room import ROOMS
from config.core.actions import find
from config.core.presenters import Presenter
from config.core.refusals import Refusal
from config.core.replies import reply
from config.core.visitors import Request


def hosted(request: Request, id: UUID) -> Classroom:
    """A room whose host is asking, or else 403."""
    room = find(ROOMS, id)
    if request.visitor != room.host_visitor:
        raise PermissionDenied
    return room


def panel(
    request: Request, room: Classroom, name: str, refusal: Refusal | None = None, **context: object
) -> HttpResponse:
    """Controls that load on demand: a dialog over the projector, or without JavaScript a page."""
    context |= {"room": Presenter(room, request.visitor), "panel": f"classroom/{name}"}
    return reply(request, "classroom/_panel.html", context, refusal)


def is_on(request: Request) -> bool:
    """Which way a switch was pressed. Unlike a toggle, twice is the same as once."""
    return request.POST.get("on") != "0"
