"""The host's pages. Each reads a whole term, so none runs where moves do."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from config.classroom.models import Classroom
from config.classroom.reports import grading
from config.classroom.views.panels import RoomPresenter, hosted
from config.core.replies import reply
from config.core.visitors import Request
from config.problems.ladders import ladders
from config.progress.advice import Advice
from config.progress.homework import sheets_for
from config.progress.marks import marks_in, register_of
from config.progress.reports import reports_on
from config.server.thinking import thinks


@thinks("reports")
@require_safe
def grid(request: Request, id: UUID) -> HttpResponse:
    """What to teach next, and where each pupil stands on each ladder."""
    room = hosted(request, id)
    grading.look_at(room)
    marks = marks_in(register_of(room))
    return _reply(request, room, "_grid", rows=marks.items(), advice=Advice(room, marks))


@thinks("reports")
@require_safe
def reports(request: Request, id: UUID) -> HttpResponse:
    """A page for each family."""
    room = hosted(request, id)
    return _reply(request, room, "_reports", reports=reports_on(register_of(room)))


@thinks("reports")
@require_safe
def homework(request: Request, id: UUID, app: str) -> HttpResponse:
    """A sheet of one game's problems for each pupil, and then the answers."""
    room = hosted(request, id)
    if not (ladder := next((one for one in ladders() if one.app == app), None)):
        raise Http404
    sheets = sheets_for(ladder, room, timezone.localdate())
    return _reply(request, room, "_homework", ladder=ladder, sheets=sheets)


def _reply(request: Request, room: Classroom, name: str, **context: object) -> HttpResponse:
    """One of `templates/progress/`, about a room."""
    context |= {
        "room": RoomPresenter(room, request.visitor),
        "ladders": ladders(),
        "today": timezone.localdate(),
    }
    return reply(request, f"progress/{name}.html", context)
