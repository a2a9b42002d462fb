"""Comentar: one game on the projector, with no name, a step at a time."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from config.classroom.activities import app_of
from config.classroom.reports import grading
from config.classroom.reports.debrief import Debrief
from config.classroom.views.panels import hosted
from config.core.actions import number_in
from config.core.presenters import Presenter
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.server.thinking import thinks


@thinks("reviews")
@require_safe
def discuss(request: Request, id: UUID, round: int, number: int | None = None) -> HttpResponse:
    """A pupil's game of a closed round or, with no pupil, the one most worth discussing."""
    room = hosted(request, id)
    found = get_object_or_404(room.rounds.exclude(closed_at=None), number=round)
    grading.look_at(room)
    activity, picks = found.activity, Debrief(found).picks
    if number is None and picks:
        return redirect_to(
            request, reverse("classroom:discuss", args=[id, round, picks[0].pupil_id])
        )
    game = activity.games().get(found.teams.get(str(number), number))
    if not (game and (slides := activity.slides(game))):
        raise Http404
    step = min(number_in(request.GET, "paso") or 0, len(slides) - 1)
    context = {
        "room": Presenter(room, request.visitor),
        "round": {"number": round, "title": found.title, "app": app_of(found.game).label},
        "activity": {"partial": activity.slide_partial, "stylesheets": activity.stylesheets},
        "slide": slides[step],
        "step": step,
        "last": len(slides) - 1,
        "picks": picks,
        "number": number,
    }
    return reply(request, "classroom/_discussion.html", context)
