"""How the host runs a lesson."""

from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from config.classroom.forms import MINUTES, RoundForm
from config.classroom.models import Classroom, Screen
from config.classroom.models.activities import activities, activity_of
from config.classroom.models.door import Door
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
        (name, kind, kind.form_class(initial=room.choices.get(name, {}), auto_id=f"{name}-%s"))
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
    form = activity_of(game).form_class(request.POST)
    chosen = cleaned(form) if form.fields.keys() & request.POST.keys() else None
    room.referee.start(request.visitor, shown_version(request), game, chosen, data["minutes"])


@action
def end(request: Request, room: Classroom) -> None:
    """End the round for everyone."""
    room.referee.end(request.visitor, shown_version(request))


@action
def pause(request: Request, room: Classroom) -> None:
    """Pause the round, or let it go on."""
    room.referee.pause(request.visitor, shown_version(request), is_on(request))


@action
def minute(request: Request, room: Classroom) -> None:
    """Give the round another minute."""
    room.referee.add_minute(request.visitor, shown_version(request))


@action
def podium(request: Request, room: Classroom) -> None:
    """Show the podium, or go back to the invitation."""
    room.show(request.visitor, Screen.PODIUM if is_on(request) else Screen.LOBBY)


@action
def dismiss(request: Request, room: Classroom) -> str | None:
    """End the lesson, or take that back."""
    if not is_on(request):
        room.timetable.go_on(request.visitor)
        return None
    room.timetable.end(request.visitor)
    return None if request.htmx else f"{room.get_absolute_url()}?fin"


@action
def lock(request: Request, room: Classroom) -> None:
    """Lock or unlock the room."""
    room.lock(request.visitor, is_on(request))


@action
def nicknames(request: Request, room: Classroom) -> None:
    """Switch to generated nicknames, or back."""
    room.register.generate_names(request.visitor, is_on(request))


@action
def grant(request: Request, room: Classroom) -> None:
    """Grant or deny a request for a seat."""
    pupil, mark = number_in(request.POST, "pupil"), request.POST.get("mark", "")
    Door(room).answer(request.visitor, pupil, is_on(request), squeeze(mark))
