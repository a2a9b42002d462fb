"""Opening a room, its page, and what a pupil can do there."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from config.classroom.forms import (
    MINUTES,
    JoinForm,
    NicknameForm,
    PartnerForm,
    RenameForm,
    RoomForm,
)
from config.classroom.models import Classroom, NameTaken
from config.classroom.screens.lobby import LobbyPresenter
from config.classroom.screens.projector import ProjectorPresenter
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
    if request.visitor == room.host_visitor:
        return _project(request, room, refusal)
    presenter = LobbyPresenter(room, request.visitor)
    if presenter.next_page and not refusal:
        return redirect_to(request, presenter.next_page)
    if presenter.next_page and refusal and request.htmx:
        # The pupil's game is on show, and stays there.
        return error_reply(request, refusal.status, _("No se ha podido"), refusal.message)
    is_taken = isinstance(refusal, NameTaken)
    return reply(
        request, "classroom/_lobby.html", {"game": presenter, "is_taken": is_taken}, refusal
    )


def _project(request: Request, room: Classroom, refusal: Refusal | None) -> HttpResponse:
    """The projector. Opening it or pressing anything in it, unlike its refresh, opens a lesson."""
    page = request.htmx.current_url_abs_path
    if page and not refusal and page.partition("?")[0] != room.get_absolute_url():
        return redirect_to(
            request, room.get_absolute_url()
        )  # from a panel that was opened as a page
    if not room.shown_code and (request.method == "POST" or not request.htmx):
        with if_writable():
            room.reopen()
        room.refresh_from_db()
    context = {"game": ProjectorPresenter(room, request.visitor), "minutes": MINUTES}
    return reply(request, "classroom/_projector.html", context, refusal)


action = actions(ROOMS, show)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    """What a room is, and the room that Crear sala makes."""
    form = RoomForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return reply(
            request, "classroom/_new.html", {"form": form}, Refusal() if form.is_bound else None
        )
    limits.count_new_game(request)
    return redirect_to(
        request, Classroom.open(request.visitor, **form.cleaned_data).get_absolute_url()
    )


@require_safe
def room(request: Request, id: UUID) -> HttpResponse:
    """A room's page."""
    return show(request, find(ROOMS, id))


@require_safe
def follow(request: Request, id: UUID, round: int) -> HttpResponse:
    """For a page outside the room: the pupil's game, if a later round than this is under way."""
    room = find(ROOMS, id)
    if (
        room.is_racing
        and room.round > round
        and (url := LobbyPresenter(room, request.visitor).next_page)
    ):
        return redirect_to(request, url)
    return HttpResponse(status=204)


@action
def join(request: Request, room: Classroom) -> None:
    """Take a seat, or with `ask` ask for it. A nickname that one made up names the player too."""
    if "ask" in request.POST:
        return _ask(request, room)
    nickname = cleaned(JoinForm(request.POST))["nickname"]
    limits.count_new_game(request)
    pupil = room.seating.take(request.visitor, nickname)
    if pupil.typist_visitor == request.visitor and not device_of(request).name:
        with if_writable(), suppress(Refusal):  # they are in, and must not be told otherwise
            device_of(request).take_name(nickname)
    return None


@action
def ask(request: Request, room: Classroom) -> None:
    """Ask for the seat that has this nickname, or stop asking."""
    if request.POST.get("on") == "0":
        room.seating.withdraw_request(request.visitor)
    else:
        _ask(request, room)


def _ask(request: Request, room: Classroom) -> None:
    """Ask for a seat."""
    nickname = cleaned(NicknameForm(request.POST))["nickname"]
    limits.count_new_game(request)
    room.seating.ask(request.visitor, nickname)


@actions(ROOMS, renaming(show, "name", "pupil", verb=gettext_lazy("Renombrar")))
def rename(request: Request, room: Classroom) -> None:
    """Correct a nickname."""
    nickname = cleaned(RenameForm(request.POST))["name"]
    room.register.rename(request.visitor, number_in(request.POST, "pupil"), nickname)


@action
def partner(request: Request, room: Classroom) -> None:
    """Share the device with a classmate."""
    nickname = cleaned(PartnerForm(request.POST))["partner"]
    limits.count_new_game(request)
    room.seating.add_partner(request.visitor, nickname)


@action
def release(request: Request, room: Classroom) -> str | None:
    """Give a seat back, so that its name is free."""
    room.seating.release(request.visitor, number_in(request.POST, "pupil"))
    return None if request.visitor == room.host_visitor else room.get_absolute_url()


@action
def leave(request: Request, room: Classroom) -> str:
    """Sit out."""
    room.seating.leave(request.visitor)
    return room.get_absolute_url()
