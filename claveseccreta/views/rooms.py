"""Hosting and joining a room."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from claveseccreta.forms import JoinForm
from claveseccreta.models import Room
from claveseccreta.sight.rooms import RoomSight
from config.core.actions import actions, cleaned, number_in, seen
from config.core.refusals import Refusal
from config.core.replies import go, reply
from config.core.visitors import Request


def show(request: Request, room: Room, refusal: Refusal | None = None) -> HttpResponse:
    """The projector or the lobby. A player with a board in the latest round goes to it."""
    sight = RoomSight(room, request.visitor)
    if sight.onward and not refusal:
        return go(request, sight.onward)
    partial = "claveseccreta/_projector.html" if sight.sees_all else "claveseccreta/_lobby.html"
    return reply(
        request, partial, {"game": sight, "typed": request.POST.get("nickname", "")}, refusal
    )


action = actions(Room.objects.all(), show)


@require_safe
def room(request: Request, id: UUID) -> HttpResponse:
    """A room's page."""
    return show(request, get_object_or_404(Room, pk=id))


@action
def join(request: Request, room: Room) -> None:
    """Come in under a nickname."""
    room.join(request.visitor, cleaned(JoinForm(request.POST))["nickname"])


@action
def start_round(request: Request, room: Room) -> None:
    """Start the next round."""
    room.start_round(request.visitor, seen(request))


@action
def end_round(request: Request, room: Room) -> None:
    """End the round for everyone."""
    room.end_round(request.visitor, seen(request))


@action
def expel(request: Request, room: Room) -> None:
    """Remove a player."""
    room.expel(request.visitor, number_in(request.POST, "member"))
