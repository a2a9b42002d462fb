"""The ladder's page, the day's problem, and sheets."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from config.core import limits
from config.core.models import Game
from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request, Visitor
from config.problems.ladders import Ladder
from config.problems.presenters import SheetPresenter
from config.problems.records import Record
from config.server.thinking import thinks


@thinks("hints")
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request, ladder: Ladder) -> HttpResponse:
    """The choice of rung, and the attempt that it makes."""
    return _start(request, ladder, ladder.start, "_options")


@thinks("reviews")
@require_http_methods(["GET", "HEAD", "POST"])
def new_sheet(request: Request, ladder: Ladder) -> HttpResponse:
    """The choice of rung, and the sheet that it makes."""
    return _start(request, ladder, ladder.start_sheet, "_new_sheet")


@thinks("hints")
@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: Request, ladder: Ladder) -> HttpResponse:
    """The visitor's attempt at today's problem, or the offer of one."""
    today, attempt = timezone.localdate(), ladder.attempts.todays(request.visitor).first()
    if not attempt and request.method == "POST":
        limits.count_new_game(request)
        attempt = ladder.start_daily(request.visitor, today)
    if attempt:
        return redirect_to(request, attempt.get_absolute_url())
    offer = {"day": today, "rung": ladder.rung_on(today)}
    return _reply(request, ladder, "_daily", offer=offer)


@require_safe
def sheet(request: Request, id: UUID, ladder: Ladder) -> HttpResponse:
    """A sheet, ready to print."""
    shown = SheetPresenter(get_object_or_404(ladder.sheets, pk=id), request.visitor, ladder)
    return _reply(request, ladder, "_sheet", sheet=shown)


def _start(
    request: Request, ladder: Ladder, start: Callable[[Visitor, int], Game], name: str
) -> HttpResponse:
    """Make something of the rung that was sent, or else ask for one."""
    record = Record(ladder, request.visitor)
    own = {"rung": record.rung.number}
    if request.method != "POST":
        return _reply(request, ladder, name, form=ladder.form(initial=own), record=record)
    if not (form := ladder.form(request.POST, initial=own)).is_valid():
        return _reply(request, ladder, name, Refusal(), form=form, record=record)
    limits.count_new_game(request)
    made = start(request.visitor, form.cleaned_data["level"])
    return redirect_to(request, made.get_absolute_url())


def _reply(
    request: Request, ladder: Ladder, name: str, refusal: Refusal | None = None, **context: object
) -> HttpResponse:
    """A shared partial, on the game's page for problems."""
    context["ladder"] = ladder
    return reply(request, f"problems/{name}.html", context, refusal, ladder.template("page"))
