"""The pages and actions of any game's problems."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from config.classroom.replies import reply_or_recall
from config.core import limits
from config.core.actions import actions, find, number_in, shown_version
from config.core.models import Game, Outcome
from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request, Visitor
from config.problems.ladders import Ladder, ladder_of
from config.problems.models import Attempt
from config.problems.presenters import AttemptPresenter, SheetPresenter
from config.problems.records import Record
from config.server.thinking import thinks


def urls(ladder: Ladder) -> list[URLPattern]:
    """Every route of a game's problems, for it to include."""
    given, action = {"ladder": ladder}, actions(ladder.attempts.in_full(), _show)
    return [
        path("", _new, given, "problem_new"),
        path("hoy/", _daily, given, "problem_daily"),
        path("hoja/", _new_sheet, given, "problem_new_sheet"),
        path("hoja/<uuid:id>/", _sheet, given, "problem_sheet"),
        path("<uuid:id>/", _attempt, given, "problem_attempt"),
        path("<uuid:id>/move", action(_move), name="problem_move"),
        path("<uuid:id>/hint", action(_hint), name="problem_hint"),
        path("<uuid:id>/resign", action(_give_up), name="problem_give_up"),
        path("<uuid:id>/another", thinks("hints")(action(_another)), name="problem_another"),
        path("<uuid:id>/try", action(_take_up), name="problem_take_up"),
    ]


def _reply(
    request: Request, ladder: Ladder, name: str, refusal: Refusal | None = None, **context: object
) -> HttpResponse:
    """A shared partial, on the game's page for problems."""
    context["ladder"] = ladder
    return reply(request, f"problems/{name}.html", context, refusal, ladder.template("page"))


def _show(request: Request, attempt: Attempt, refusal: Refusal | None = None) -> HttpResponse:
    """An attempt as this visitor sees it."""
    ladder = ladder_of(attempt._meta.app_config)
    presenter = AttemptPresenter(attempt, request.visitor, ladder, number_in(request.GET, "step"))
    has_ended_alone = presenter.is_player and presenter.is_over and not presenter.room
    context = {
        "ladder": ladder,
        "ascent": Record(ladder, request.visitor).ascent(attempt) if has_ended_alone else None,
        "game": presenter,
        "refused": request.POST if refusal else {},
    }
    partial, page = ladder.template("_attempt"), ladder.template("page")
    return reply_or_recall(request, partial, context, refusal, page)


@thinks("hints")
@require_http_methods(["GET", "HEAD", "POST"])
def _new(request: Request, ladder: Ladder) -> HttpResponse:
    """The choice of rung, and the attempt that it makes."""
    return _start(request, ladder, ladder.start, "_options")


@thinks("reviews")
@require_http_methods(["GET", "HEAD", "POST"])
def _new_sheet(request: Request, ladder: Ladder) -> HttpResponse:
    """The choice of rung, and the sheet that it makes."""
    return _start(request, ladder, ladder.start_sheet, "_new_sheet")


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


@thinks("hints")
@require_http_methods(["GET", "HEAD", "POST"])
def _daily(request: Request, ladder: Ladder) -> HttpResponse:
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
def _sheet(request: Request, id: UUID, ladder: Ladder) -> HttpResponse:
    """A sheet, ready to print."""
    sheet = SheetPresenter(get_object_or_404(ladder.sheets, pk=id), request.visitor, ladder)
    return _reply(request, ladder, "_sheet", sheet=sheet)


@require_safe
def _attempt(request: Request, id: UUID, ladder: Ladder) -> HttpResponse:
    """An attempt's page. Once it is over, `?step` goes through the solution."""
    return _show(request, find(ladder.attempts.in_full(), id))


def _move(request: Request, attempt: Attempt) -> None:
    """Answer, or make the next move of an answer."""
    attempt.check_turn(request.visitor, shown_version(request))
    turn = ladder_of(attempt._meta.app_config).move(attempt, request.POST)
    outcome = Outcome.WON if turn.is_solved else ""
    attempt.record(turn.progress, helps=turn.is_wrong, outcome=outcome, mistake=turn.mistake)


def _hint(request: Request, attempt: Attempt) -> None:
    """Ask for the next step."""
    attempt.check_hint(request.visitor, shown_version(request))
    attempt.record(ladder_of(attempt._meta.app_config).hint(attempt, request.POST), helps=True)


def _give_up(request: Request, attempt: Attempt) -> None:
    """Leave a problem unsolved."""
    attempt.give_up(request.visitor, shown_version(request))


def _another(request: Request, attempt: Attempt) -> str:
    """Go on to a problem of one's own rung. Asked for twice, it is the same one."""
    ladder = ladder_of(attempt._meta.app_config)
    record = Record(ladder, request.visitor)
    if not (following := record.begun_after(attempt)):
        limits.count_new_game(request)
        following = ladder.start(request.visitor, record.rung.level)
    return following.get_absolute_url()


def _take_up(request: Request, attempt: Attempt) -> str:
    """Try the problem of someone else's attempt."""
    limits.count_new_game(request)
    return attempt.take_up(request.visitor).get_absolute_url()
