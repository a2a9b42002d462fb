"""How the host runs a lesson."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from config.classroom.activities import activities, activity_of, app_of, title_of
from config.classroom.forms import MINUTES, RoundForm
from config.classroom.models import Classroom, Screen
from config.classroom.views.panels import hosted, is_on, panel
from config.classroom.views.room import action
from config.core.actions import cleaned, number_in, shown_version
from config.core.fields import squeeze
from config.core.visitors import Request


@require_safe
def options(request: Request, id: UUID) -> HttpResponse:
    """Each game's options for the next round, open at the game and time already chosen."""
    room = hosted(request, id)
    games = [
        (
            name,
            app_of(name).label,
            title_of(name),
            kind.rule,
            kind.form_class(initial=room.choices.get(name, {}), auto_id=f"{name}-%s"),
        )
        for name, kind in activities().items()
    ]
    limit = number_in(request.GET, "minutes") if "minutes" in request.GET else room.minutes
    activity = request.GET.get("activity", room.game)
    return panel(
        request, room, "_options.html", games=games, minutes=MINUTES, activity=activity, limit=limit
    )


@action
def start(request: Request, room: Classroom) -> None:
    """Start the next round. A form that brings none of the game's options keeps its last ones."""
    room.check_host(request.visitor)
    data = cleaned(RoundForm(request.POST))
    game = data["activity"] or room.game or next(iter(activities()))
    kind = activity_of(game)
    form = kind.form_class(request.POST)
    chosen = cleaned(form) if form.fields.keys() & request.POST.keys() else None
    room.start_round(request.visitor, shown_version(request), game, chosen, data["minutes"])


@action
def end(request: Request, room: Classroom) -> None:
    """End the round for everyone."""
    room.end_round(request.visitor, shown_version(request))


@action
def void(request: Request, room: Classroom) -> str:
    """Void a round, or count it again."""
    number = number_in(request.POST, "round")
    room.void(request.visitor, number, is_on(request))
    lesson = {"dia": room.rounds.get(number=number or 0).day, "ver": 1}
    return reverse("classroom:results", args=[room.pk], query=lesson)


@action
def podium(request: Request, room: Classroom) -> None:
    """End the lesson on the podium, or go back to the invitation."""
    room.show(request.visitor, Screen.PODIUM if is_on(request) else Screen.LOBBY)


@action
def lock(request: Request, room: Classroom) -> None:
    """Lock or unlock the room."""
    room.lock(request.visitor, is_on(request))


@action
def nicknames(request: Request, room: Classroom) -> None:
    """Switch to generated nicknames, or back."""
    room.register.generate_names(request.visitor, is_on(request))


@action
def expel(request: Request, room: Classroom) -> None:
    """Remove a pupil."""
    room.register.expel(request.visitor, number_in(request.POST, "pupil"))


@action
def readmit(request: Request, room: Classroom) -> None:
    """Undo a removal."""
    room.register.readmit(request.visitor, number_in(request.POST, "pupil"))


@action
def grant(request: Request, room: Classroom) -> None:
    """Grant or deny a request for a seat."""
    member, mark = number_in(request.POST, "pupil"), request.POST.get("mark", "")
    room.seating.answer(request.visitor, member, is_on(request), squeeze(mark))
