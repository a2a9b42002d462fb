"""How the host puts a lesson right, from the page on which she sees the mistake."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from config.classroom.models import Entry
from config.classroom.models.corrections import Corrector
from config.classroom.models.pupils import in_list_order
from config.classroom.reports.cells import Cell, stored_cells
from config.classroom.views.panels import hosted, is_on, panel
from config.core.actions import View, number_in
from config.core.refusals import Refusal
from config.core.replies import error_reply
from config.core.visitors import Request


def _correction(act: Callable[[Request, Corrector], None]) -> View:
    """Makes a view of a correction, which leads back to the page of results that sent it."""

    @require_http_methods(["GET", "HEAD", "POST"])
    def view(request: Request, id: UUID) -> HttpResponse:
        room, page = hosted(request, id), request.POST.get("next", "")
        if not (page.startswith(room.get_absolute_url()) and page.isprintable()):
            page = reverse("classroom:results", args=[id], query={"ver": 1})
        try:
            if request.method == "POST":
                act(request, Corrector(room, request.visitor))
        except Refusal as refusal:
            title = _("No se ha podido")
            return error_reply(request, refusal.status, title, refusal.message, reload=page)
        # htmx follows it too, and swaps the table in where it stands.
        return redirect(page)

    return view


@_correction
def mark(request: Request, corrector: Corrector) -> None:
    """Mark a pupil present at a lesson, or absent."""
    lesson, pupil = number_in(request.POST, "lesson"), number_in(request.POST, "pupil")
    corrector.mark(lesson, pupil, is_on(request))


@_correction
def clear(request: Request, corrector: Corrector) -> None:
    """Take a round's points from a pupil, or give them back."""
    corrector.clear(number_in(request.POST, "entry"), is_on(request))


@_correction
def move(request: Request, corrector: Corrector) -> None:
    """Give a round's points to another pupil."""
    corrector.move(number_in(request.POST, "entry"), number_in(request.POST, "pupil"))


@_correction
def void(request: Request, corrector: Corrector) -> None:
    """Void a round, or count it again."""
    corrector.void(number_in(request.POST, "round"), is_on(request))


@_correction
def undo(request: Request, corrector: Corrector) -> None:
    """Take a correction back."""
    corrector.undo(number_in(request.POST, "correction"))


@require_safe
def points(request: Request, id: UUID, number: int) -> HttpResponse:
    """One pupil's points of one round: how they came about, and how to put them right."""
    room = hosted(request, id)
    scored = Entry.objects.filter(round__room=room).exclude(points=None)
    entry = get_object_or_404(scored.select_related("round", "presence__pupil", "lead"), pk=number)
    pupil = entry.presence.pupil if entry.presence else None
    others = [one for one in in_list_order(room.pupils.filter(removed=False)) if one != pupil]
    return panel(
        request,
        room,
        "_points.html",
        cell=Cell.of(entry.round, stored_cells(pk=entry.pk).get()[2:]),
        game_url=(entry.lead or entry).url,
        is_cleared=entry.is_cleared,
        pupil=pupil and {"id": pupil.pk, "name": pupil.full_name},
        others=[(one.pk, one.full_name) for one in others],
        next=request.GET.get("next", ""),
    )
