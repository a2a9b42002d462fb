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
from config.core.visitors import Request, Visitor


class RoomPresenter(Presenter[Classroom]):
    """A room, from one of its host's other pages."""

    def __init__(self, room: Classroom, visitor: Visitor) -> None:
        super().__init__(room, visitor)
        self.title = room.title
        # Opening a room begins a lesson, which would call back a class that has just been let go.
        self.way_back = f"{self.url}?fin" if room.has_just_ended else self.url


def hosted(request: Request, id: UUID) -> Classroom:
    """A room whose host is asking, or else 403."""
    room = find(ROOMS, id)
    if not room.is_hosted_by(request.visitor):
        raise PermissionDenied
    return room


def host_page(
    request: Request,
    room: Classroom,
    name: str,
    refusal: Refusal | None = None,
    /,
    **context: object,
) -> HttpResponse:
    """One of `templates/classroom/`, about a room."""
    context["room"] = RoomPresenter(room, request.visitor)
    return reply(request, f"classroom/{name}", context, refusal)


def panel(
    request: Request,
    room: Classroom,
    name: str,
    refusal: Refusal | None = None,
    /,
    **context: object,
) -> HttpResponse:
    """Controls that load on demand: a dialog over the projector, or without JavaScript a page."""
    return host_page(request, room, "_panel.html", refusal, panel=f"classroom/{name}", **context)


def is_on(request: Request) -> bool:
    """Which way a switch was pressed. Unlike a toggle, twice is the same as once."""
    return request.POST.get("on") != "0"
