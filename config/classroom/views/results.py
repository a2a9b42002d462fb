"""What the host leaves with."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.classroom.results import Results
from config.classroom.spreadsheet import workbook
from config.classroom.views.host import hosted
from config.core.replies import reply
from config.core.sight import Sight
from config.core.visitors import Request


@require_safe
def table(request: Request, id: UUID) -> HttpResponse:
    """Pupils by rounds."""
    room = hosted(request, id)
    context = {"room": Sight(room, request.visitor), "title": room.title, "results": Results(room)}
    return reply(request, "classroom/_results.html", context)


@require_safe
@never_cache
def spreadsheet(request: Request, id: UUID) -> HttpResponse:
    """The same, to download."""
    content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    headers = {"Content-Disposition": 'attachment; filename="resultados.xlsx"'}
    return HttpResponse(workbook(Results(hosted(request, id))), content_type, headers=headers)


@require_safe
def game(request: Request, id: UUID, round: int, number: int) -> HttpResponse:
    """Lead to a pupil's game of a round."""
    found = get_object_or_404(hosted(request, id).rounds, number=round).activity.games().get(number)
    if not found:
        raise Http404
    return redirect(found.get_absolute_url())
