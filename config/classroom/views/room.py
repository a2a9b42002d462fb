"""Opening a room, its page, and what a pupil can do there."""

from contextlib import suppress
from uuid import UUID

from django.db import OperationalError
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from config.classroom.forms import MINUTES, JoinForm, NicknameForm, RenameForm, RoomForm
from config.classroom.models import Classroom, NameTaken
from config.classroom.sight import LobbySight, ProjectorSight
from config.core import limits
from config.core.actions import actions, cleaned, find, number_in
from config.core.refusals import Refusal
from config.core.renaming import renaming
from config.core.replies import go, reply
from config.core.visitors import Request
from config.errors import problem


def show(request: Request, room: Classroom, refusal: Refusal | None = None) -> HttpResponse:
    """The projector or the lobby. A pupil with a game in the round on show goes to it."""
    if request.visitor == room.host_visitor:
        context = {"game": ProjectorSight(room, request.visitor), "minutes": MINUTES}
        return reply(request, "classroom/_projector.html", context, refusal)
    sight = LobbySight(room, request.visitor)
    sight.check_in(on_purpose=not request.htmx and "auto" not in request.GET)
    if sight.onward and not refusal:
        return go(request, sight.onward)
    if sight.onward and refusal and request.htmx:
        # The pupil's game is on show, and stays there.
        return problem(request, refusal.status, _("No se ha podido"), refusal.message)
    is_taken = isinstance(refusal, NameTaken)
    return reply(request, "classroom/_lobby.html", {"game": sight, "is_taken": is_taken}, refusal)


action = actions(Classroom.objects.all(), show)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    """What a room is, and the room that Crear sala makes."""
    form = RoomForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return reply(
            request, "classroom/_new.html", {"form": form}, Refusal() if form.is_bound else None
        )
    limits.count_new_game(request)
    return go(request, Classroom.open(request.visitor, **form.cleaned_data).get_absolute_url())


@require_safe
def room(request: Request, id: UUID) -> HttpResponse:
    """A room's page."""
    room = find(Classroom.objects.all(), id)
    if request.visitor == room.host_visitor and not request.htmx:
        room.reopen()
    return show(request, room)


@action
def join(request: Request, room: Classroom) -> None:
    """Come in under a nickname, which becomes the name of a player who has none."""
    nickname = cleaned(JoinForm(request.POST))["nickname"]
    room.join(request.visitor, nickname)
    if not request.device.name:
        with suppress(OperationalError):  # they are in, and must not be told otherwise
            request.device.take_name(nickname)


@action
def ask(request: Request, room: Classroom) -> None:
    """Ask for the seat that has this nickname."""
    room.ask_for_seat(request.visitor, cleaned(NicknameForm(request.POST))["nickname"])


@actions(Classroom.objects.all(), renaming(show, "name", "member"))
def rename(request: Request, room: Classroom) -> None:
    """Correct a nickname."""
    nickname = cleaned(RenameForm(request.POST))["name"]
    room.rename(request.visitor, number_in(request.POST, "member"), nickname)


@action
def leave(request: Request, room: Classroom) -> str:
    """Sit out."""
    room.leave(request.visitor)
    return room.get_absolute_url()
