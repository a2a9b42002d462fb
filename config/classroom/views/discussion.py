"""Comentar: one game on the projector, with no name, a step at a time."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url

from config.classroom.reports import grading
from config.classroom.reports.debrief import Debrief
from config.classroom.views.panels import host_page, hosted
from config.classroom.views.results import entry_of
from config.core.actions import number_in
from config.core.replies import redirect_to
from config.core.visitors import Request
from config.server.thinking import thinks


@thinks("discussions")
@require_safe
def discuss(request: Request, id: UUID, round: int, number: int | None = None) -> HttpResponse:
    """A pupil's game of a closed round or, with no pupil, the one most worth discussing."""
    room = hosted(request, id)
    found = get_object_or_404(room.rounds.exclude(closed_at=None), number=round)
    grading.look_at(room)
    activity, picks = found.activity, Debrief(found).picks
    chosen = number or next((pick.pupil_id for pick in picks), 0)
    address = reverse("classroom:discuss", args=[id, round, chosen])
    if number is None and picks and not request.htmx:
        return redirect_to(request, address)
    slides = activity.slides(entry_of(room, round, chosen)) if chosen else activity.class_slides()
    if not slides:
        raise Http404
    step = min(number_in(request.GET, "paso") or 0, len(slides) - 1)
    response = host_page(
        request,
        room,
        "_discussion.html",
        round={"number": round, "title": activity.title, "app": activity.app.label},
        activity={"partial": activity.slide_partial, "stylesheets": activity.stylesheets},
        slide=slides[step],
        step=step,
        last=len(slides) - 1,
        picks=picks,
        number=chosen,
    )
    # It is swapped in where the projector was, since loading a page would end full screen.
    return replace_url(response, f"{address}?paso={step}")
