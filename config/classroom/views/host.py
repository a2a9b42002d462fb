"""What the host can do."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from config.classroom.activities import activities, activity_of, title_of
from config.classroom.forms import MINUTES, RoundForm
from config.classroom.models import Classroom, Screen
from config.classroom.views.room import action
from config.core.actions import cleaned, find, number_in, seen
from config.core.replies import reply
from config.core.sight import Sight
from config.core.visitors import Request

_SHOWN = ("pk", "nickname", "own_nickname", "removed")  # templates never get a visitor


def hosted(request: Request, id: UUID) -> Classroom:
    """A room whose host is asking, or else 403."""
    room = find(Classroom.objects.all(), id)
    if request.visitor != room.host_visitor:
        raise PermissionDenied
    return room


def _panel(request: Request, room: Classroom, panel: str, **context: object) -> HttpResponse:
    """Controls that load on demand: a dialog over the projector, or without JavaScript a page."""
    context |= {"room": Sight(room, request.visitor), "panel": f"classroom/{panel}"}
    return reply(request, "classroom/_panel.html", context)


@require_safe
def options(request: Request, id: UUID) -> HttpResponse:
    """Each game's options for the next round, open at the game and time already chosen."""
    room = hosted(request, id)
    games = [
        (
            name,
            title_of(name),
            kind.rule,
            kind.form_class(initial=room.choices.get(name), auto_id=f"{name}-%s"),
        )
        for name, kind in activities().items()
    ]
    chosen = {"activity": request.GET.get("activity"), "minutes": number_in(request.GET, "minutes")}
    return _panel(request, room, "_options.html", games=games, minutes=MINUTES, chosen=chosen)


@require_safe
def pupils(request: Request, id: UUID) -> HttpResponse:
    """The room's switches, and everyone who has joined."""
    room = hosted(request, id)
    switches = {"is_locked": room.is_locked, "has_generated_names": room.has_generated_names}
    everyone = room.pupils.order_by("-removed", "nickname").values(*_SHOWN)
    return _panel(request, room, "_pupils.html", pupils=everyone, **switches)


@require_safe
def pupil(request: Request, id: UUID, number: int) -> HttpResponse:
    """The controls for one pupil."""
    room = hosted(request, id)
    found = get_object_or_404(room.pupils.all(), pk=number)
    return _panel(
        request, room, "_pupil.html", pupil={name: getattr(found, name) for name in _SHOWN}
    )


def _is_on(request: Request) -> bool:
    """Which way a switch was pressed. Unlike a toggle, twice is the same as once."""
    return request.POST.get("on") != "0"


@action
def start(request: Request, room: Classroom) -> None:
    """Start the next round. A form that brings none of the game's options keeps its last ones."""
    room.check_host(request.visitor)
    data, chosen = cleaned(RoundForm(request.POST)), None
    if data["activity"]:
        form = activity_of(data["activity"]).form_class(request.POST)
        chosen = cleaned(form) if form.fields.keys() & request.POST.keys() else None
    room.start_round(request.visitor, seen(request), data["activity"], chosen, data["minutes"])


@action
def end(request: Request, room: Classroom) -> None:
    """End the round for everyone."""
    room.end_round(request.visitor, seen(request))


@action
def void(request: Request, room: Classroom) -> str:
    """Void a round, or count it again."""
    room.void(request.visitor, number_in(request.POST, "round"), _is_on(request))
    return reverse("classroom:results", args=[room.pk])


@action
def podium(request: Request, room: Classroom) -> None:
    """End the lesson on the podium, or go back to the invitation."""
    room.show(request.visitor, Screen.PODIUM if _is_on(request) else Screen.LOBBY)


@action
def lock(request: Request, room: Classroom) -> None:
    """Lock or unlock the room."""
    room.lock(request.visitor, _is_on(request))


@action
def nicknames(request: Request, room: Classroom) -> None:
    """Switch to generated nicknames, or back."""
    room.generate_names(request.visitor, _is_on(request))


@action
def expel(request: Request, room: Classroom) -> None:
    """Remove a pupil."""
    room.expel(request.visitor, number_in(request.POST, "member"))


@action
def readmit(request: Request, room: Classroom) -> None:
    """Undo a removal."""
    room.readmit(request.visitor, number_in(request.POST, "member"))


@action
def grant(request: Request, room: Classroom) -> None:
    """Grant or deny a request for a seat."""
    room.answer_request(request.visitor, number_in(request.POST, "member"), _is_on(request))
