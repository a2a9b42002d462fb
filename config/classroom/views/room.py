"""Opening a room, its page, and what a pupil can do there."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import retarget

from config.classroom.forms import (
    MINUTES,
    JoinForm,
    NicknameForm,
    PartnerForm,
    RenameForm,
    RoomForm,
)
from config.classroom.models import Classroom
from config.classroom.models.door import Door
from config.classroom.models.seating import NameTaken
from config.classroom.screens.lobby import LobbyPresenter
from config.classroom.screens.projector import ProjectorPresenter
from config.classroom.screens.seat import SeatPresenter, game_url
from config.core import limits
from config.core.actions import actions, cleaned, find, number_in
from config.core.models import if_writable
from config.core.refusals import Refusal
from config.core.renaming import renaming
from config.core.replies import error_reply, redirect_to, reply
from config.core.visitors import Request
from config.people.devices import device_of

ROOMS = Classroom.objects.all()


def show(request: Request, room: Classroom, refusal: Refusal | None = None) -> HttpResponse:
    """The projector or the lobby. A pupil with a game in the round on show goes to it."""
    seat = None if request.visitor == room.host_visitor else room.seat_of(request.visitor)
    if not (seat and seat.is_in and room.is_on) and room.is_hosted_by(request.visitor):
        return _project(request, room, refusal)
    lobby = LobbyPresenter(room, request.visitor, seat)
    if lobby.next_page and not refusal:
        return redirect_to(request, lobby.next_page)
    if lobby.next_page and refusal and request.htmx:
        # The pupil's game is on show, and stays there.
        return error_reply(request, refusal.status, _("No se ha podido"), refusal.message)
    context = {"game": lobby, "is_taken": isinstance(refusal, NameTaken)}
    return reply(request, "classroom/_lobby.html", context, refusal)


def _project(request: Request, room: Classroom, refusal: Refusal | None) -> HttpResponse:
    """The projector. Opening it, unlike its refresh, begins a lesson if none is on."""
    page, is_press = request.htmx.current_url_abs_path, request.method == "POST"
    if is_press and page and not refusal and page.partition("?")[0] != room.get_absolute_url():
        return redirect_to(request, room.get_absolute_url())  # from a panel opened as a page
    is_kept_shut = "fin" in request.GET and room.has_just_ended
    if not (room.is_on or room.is_archived or is_press or request.htmx or is_kept_shut):
        with if_writable():
            room.timetable.begin()
        room.refresh_from_db()
    context = {"game": ProjectorPresenter(room, request.visitor), "minutes": MINUTES}
    return reply(request, "classroom/_projector.html", context, refusal)


def _show_team(request: Request, room: Classroom, refusal: Refusal | None = None) -> HttpResponse:
    """After a change of partners, the seat alone, so that its panel stays open over any game."""
    if not (request.htmx and room.is_on and (seat := room.seat_of(request.visitor)) and seat.is_in):
        return show(request, room, refusal)
    context = {
        "room": SeatPresenter(room, request.visitor, seat),
        "problem": refusal,
        "is_open": True,
    }
    response = render(
        request, "classroom/_seat.html", context, status=getattr(refusal, "status", 200)
    )
    return retarget(response, "#seat")


action = actions(ROOMS, show)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    """What a room is, and the room that Crear sala makes."""
    form = RoomForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        refusal = Refusal() if form.is_bound else None
        return reply(request, "classroom/_new.html", {"form": form}, refusal)
    limits.count_new_game(request)
    room = Classroom.open(request.visitor, **form.cleaned_data)
    return redirect_to(request, room.get_absolute_url())


@require_safe
def room(request: Request, id: UUID) -> HttpResponse:
    """A room's page."""
    return show(request, find(ROOMS, id))


@require_safe
def follow(request: Request, id: UUID, round: int) -> HttpResponse:
    """For a page outside the room: the pupil's game, if a later round than this is under way."""
    room = find(ROOMS, id)
    seat = room.seat_of(request.visitor) if room.is_racing and room.round > round else None
    if seat and (url := game_url(room, seat)):
        return redirect_to(request, url)
    return HttpResponse(status=204)


@action
def join(request: Request, room: Classroom) -> None:
    """Take a seat, or with `ask` ask for it. A nickname that one made up names the player too."""
    if "ask" in request.POST:
        return _ask(request, room)
    nickname, device = cleaned(JoinForm(request.POST))["nickname"], device_of(request)
    limits.count_new_game(request)
    pupil = room.seating.take(request.visitor, nickname, device.epochs.keys() - {request.visitor})
    if pupil.typist_visitor == request.visitor and not device.name:
        with if_writable(), suppress(Refusal):  # they are in, and must not be told otherwise
            device.take_name(nickname)
    return None


@action
def ask(request: Request, room: Classroom) -> None:
    """Ask for the seat that has this nickname, or stop asking."""
    if request.POST.get("on") == "0":
        Door(room).withdraw(request.visitor)
    else:
        _ask(request, room)


def _ask(request: Request, room: Classroom) -> None:
    """Ask for a seat."""
    nickname = cleaned(NicknameForm(request.POST))["nickname"]
    limits.count_new_game(request)
    Door(room).ask(request.visitor, nickname)


@actions(ROOMS, renaming(show, "name", "pupil", verb=gettext_lazy("Renombrar")))
def rename(request: Request, room: Classroom) -> None:
    """Correct a nickname."""
    nickname = cleaned(RenameForm(request.POST))["name"]
    room.register.rename(request.visitor, number_in(request.POST, "pupil"), nickname)


@actions(ROOMS, _show_team)
def partner(request: Request, room: Classroom) -> None:
    """Share the device with a classmate."""
    nickname = cleaned(PartnerForm(request.POST))["partner"]
    limits.count_new_game(request)
    room.seating.add_partner(request.visitor, nickname)


@actions(ROOMS, _show_team)
def release(request: Request, room: Classroom) -> str | None:
    """Give a name back as a mistake, so that it is free."""
    room.seating.release(request.visitor, number_in(request.POST, "pupil"))
    stays = room.seat_of(request.visitor) or room.is_hosted_by(request.visitor)
    return None if stays else room.get_absolute_url()


@action
def leave(request: Request, room: Classroom) -> str:
    """Sit out."""
    room.seating.leave(request.visitor)
    return room.get_absolute_url()
