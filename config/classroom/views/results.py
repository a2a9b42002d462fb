"""What the host leaves with."""

import re
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.classroom.reports import grading
from config.classroom.reports.progress import Progress
from config.classroom.reports.results import Results, lessons_of
from config.classroom.reports.spreadsheet import workbook
from config.classroom.views.panels import hosted
from config.core.presenters import Presenter
from config.core.replies import reply
from config.core.visitors import Request


@require_safe
def table(request: Request, id: UUID) -> HttpResponse:
    """Pupils by the rounds of a lesson, the latest at first, or with `?curso` by lessons."""
    room = hosted(request, id)
    is_grading, lessons = grading.look_at(room), lessons_of(room)
    by_name = {day.isoformat(): day for day in lessons}
    day = by_name.get(request.GET.get("dia", ""), lessons[-1] if lessons else room.day)
    is_term = "curso" in request.GET
    context = {
        "room": Presenter(room, request.visitor),
        "results": Results(room, None if is_term else day),
        "lessons": lessons,
        "is_grading": is_grading and not is_term,
    }
    return reply(request, "classroom/_results.html", context)


@require_safe
@never_cache
def spreadsheet(request: Request, id: UUID) -> HttpResponse:
    """All of it, to download."""
    room = hosted(request, id)
    grading.look_at(room)
    content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    name = re.sub(r'[\\/:*?"<>|]', "-", f"resultados {room.title}".strip())
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.xlsx")}
    return HttpResponse(workbook(Results(room)), content_type, headers=headers)


@require_safe
def progress(request: Request, id: UUID, number: int) -> HttpResponse:
    """One pupil's term."""
    room = hosted(request, id)
    pupil = get_object_or_404(room.pupils.all(), pk=number)
    context = {
        "is_grading": grading.look_at(room),
        "room": Presenter(room, request.visitor),
        "pupil": Progress(room, pupil),
    }
    return reply(request, "classroom/_progress.html", context)


@require_safe
def game(request: Request, id: UUID, round: int, number: int) -> HttpResponse:
    """Lead to a pupil's game of a round, or their team's."""
    found = get_object_or_404(hosted(request, id).rounds, number=round)
    if not (played := found.activity.games().get(found.teams.get(str(number), number))):
        raise Http404
    return redirect(played.get_absolute_url())
