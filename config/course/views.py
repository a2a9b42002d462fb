"""The host's pages of the course, and the presses that run a plan."""

from collections.abc import Callable
from uuid import UUID

from django.apps import apps
from django.http import Http404, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from config.classroom.models import Classroom
from config.classroom.views.panels import RoomPresenter, hosted
from config.classroom.views.room import ROOMS, action, show
from config.core.actions import View, actions, cleaned, shown_version
from config.core.refusals import Refusal
from config.core.replies import reply
from config.core.visitors import Request
from config.course import guide
from config.course.forms import PlanForm
from config.course.models import Bookmark
from config.course.plans import plans
from config.course.presenters import Note, NotesPresenter


@action
def _choose(request: Request, room: Classroom) -> None:
    """Follow a plan."""
    room.check_host(request.visitor)
    data = cleaned(PlanForm(request.POST))
    guide.choose(room, request.visitor, data["plan"], data["step"])


@require_http_methods(["GET", "HEAD", "POST"])
def catalogue(request: Request, id: UUID) -> HttpResponse:
    """Every plan, with how far this class has come in it. A POST chooses one."""
    if request.method == "POST":
        return _choose(request, id)
    room, marks = hosted(request, id), {mark.key: mark for mark in Bookmark.of_room(id)}
    cards = [
        {"plan": plan, "app": apps.get_app_config(plan.game), "mark": marks.get(key)}
        for key, plan in plans().items()
    ]
    context = {"room": RoomPresenter(room, request.visitor), "cards": cards}
    return reply(request, "course/_catalogue.html", context)


@require_safe
def printed(request: Request, id: UUID, key: str) -> HttpResponse:
    """A whole plan with its notes, to read beforehand or to print."""
    room = hosted(request, id)
    if not (plan := plans().get(key)):
        raise Http404
    notes = [Note.on(plan, step) for step in plan.steps]
    context = {"room": RoomPresenter(room, request.visitor), "plan": plan, "notes": notes}
    return reply(request, "course/_printed.html", context)


def _show_notes(request: Request, room: Classroom, refusal: Refusal | None = None) -> HttpResponse:
    """The notes on the step that the class is at."""
    context = {"game": NotesPresenter(room, request.visitor)}
    return reply(request, "course/_notes.html", context, refusal)


@require_safe
def notes(request: Request, id: UUID) -> HttpResponse:
    """The teacher's own page, from which she can also run the lesson."""
    return _show_notes(request, hosted(request, id))


def _show(request: Request, room: Classroom, refusal: Refusal | None) -> HttpResponse:
    """The page that a press came from."""
    is_hers = "notes" in request.POST and room.is_hosted_by(request.visitor)
    return (_show_notes if is_hers else show)(request, room, refusal)


def press(move: Callable[[guide.Guide], None]) -> View:
    """The view of one of the guide's moves."""

    @actions(ROOMS, _show)
    def view(request: Request, room: Classroom) -> str | None:
        move(guide.Guide(room, request.visitor, shown_version(request)))
        is_whole_page = "notes" in request.POST and not request.htmx
        return reverse("course:notes", args=[room.pk]) if is_whole_page else None

    return view
