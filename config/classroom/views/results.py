"""What the host leaves with."""

import re
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.classroom.models import Classroom, Entry, Lesson
from config.classroom.reports import grading
from config.classroom.reports.corrections import described
from config.classroom.reports.progress import Progress
from config.classroom.reports.results import LessonTable, Order, TermTable
from config.classroom.reports.spreadsheet import workbook
from config.classroom.views.panels import host_page, hosted
from config.core.actions import number_in
from config.core.visitors import Request
from config.server.thinking import thinks

_LESSONS_LINKED, _LESSONS_LISTED = 6, 20


def _order(request: Request) -> str:
    """The order of pupils that a link asks for."""
    return order if (order := request.GET.get("orden", "")) in Order.values else Order.POINTS


def _chosen(request: Request, lessons: list[Lesson]) -> Lesson | None:
    """The lesson that a link names, by its id or its day, or else the latest."""
    id, day = number_in(request.GET, "clase"), request.GET.get("dia")
    named = [lesson for lesson in lessons if lesson.pk == id or (day and str(lesson.day) == day)]
    return next(reversed(named or lessons), None)


def _links(lessons: list[Lesson], shown: Lesson | None) -> list[tuple[Lesson, bool]]:
    """The latest lessons and the one on show, each with whether its day had another."""
    linked = [one for one in lessons if one == shown or one in lessons[-_LESSONS_LINKED:]]
    days = [lesson.day for lesson in linked]
    return [(lesson, days.count(lesson.day) > 1) for lesson in linked]


@require_safe
def table(request: Request, id: UUID) -> HttpResponse:
    """Pupils by the rounds of a lesson, the latest at first, or with `?curso` by lessons."""
    room, order, is_term = hosted(request, id), _order(request), "curso" in request.GET
    is_grading, lessons = grading.look_at(room), Lesson.held_in(room)
    lesson = None if is_term else _chosen(request, lessons)
    results: TermTable | LessonTable
    if is_term:
        results = TermTable(room, lessons, order, number_in(request.GET, "antes") or 0)
    else:
        results = LessonTable(room, lesson, order)
    return host_page(
        request,
        room,
        "_results.html",
        results=results,
        is_term=is_term,
        lessons=_links(lessons, lesson),
        orders=Order.choices,
        order=order,
        corrections=described(room, lesson=lesson) if lesson else [],
        is_grading=is_grading and not is_term,
    )


@thinks("reports")
@require_safe
@never_cache
def spreadsheet(request: Request, id: UUID) -> HttpResponse:
    """All of it, to download."""
    room = hosted(request, id)
    grading.look_at(room)
    content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    name = re.sub(r'[\\/:*?"<>|]', "-", f"resultados {room.title}".strip())
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.xlsx")}
    return HttpResponse(workbook(room, _order(request)), content_type, headers=headers)


@require_safe
def progress(request: Request, id: UUID, number: int) -> HttpResponse:
    """One pupil's term. Its latest lessons are listed, or with `?todas` all of them."""
    room = hosted(request, id)
    is_grading = grading.look_at(room)
    pupil = Progress(room, get_object_or_404(room.pupils.all(), pk=number))
    days = pupil.days if "todas" in request.GET else pupil.days[-_LESSONS_LISTED:]
    return host_page(
        request,
        room,
        "_progress.html",
        is_grading=is_grading,
        pupil=pupil,
        days=days,
        corrections=described(room, about=number),
    )


def entry_of(room: Classroom, round: int, pupil_id: int | None) -> Entry:
    """The entry that has a pupil's game of a round, which may be their team's."""
    own = Entry.objects.filter(round__room=room, round__number=round, presence__pupil=pupil_id or 0)
    if not (entry := own.select_related("lead").first()):
        raise Http404
    return entry.lead or entry


@require_safe
def game(request: Request, id: UUID, round: int, number: int) -> HttpResponse:
    """Lead to a pupil's game of a round, or their team's."""
    return redirect(entry_of(hosted(request, id), round, number).url or "home")
