"""Playing a board, and looking back at it."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from claveseccreta.forms import GuessForm
from claveseccreta.models import Board, Kind
from claveseccreta.presenters.games import BoardPresenter
from claveseccreta.presenters.review import Summary
from claveseccreta.presenters.statistics import Statistics, Trend
from claveseccreta.presenters.today import Today
from claveseccreta.problems.ladder import LADDER
from config.classroom.replies import reply_or_recall
from config.core import limits
from config.core.actions import actions, check_warned, cleaned, find, shown_version
from config.core.refusals import NotYours, Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.people.asking import take_name
from config.people.devices import device_of
from config.problems.records import Record
from config.server.thinking import thinks

_BOARDS = Board.objects.with_stakes().select_related("puzzle")
_EVENTS = {"won": "clave:victoria", "lost": "clave:derrota"}


def show(request: Request, board: Board, refusal: Refusal | None = None) -> HttpResponse:
    """The board as this visitor sees it, with whatever they typed if it was refused."""
    presenter = BoardPresenter(board, request.visitor)
    context = {"game": presenter, "typed": request.POST.get("guess", "") if refusal else ""}
    if presenter.can_guess and not presenter.rows and request.method != "POST":
        context["is_first"] = not Board.played_by(board.visitor).exclude(pk=board.pk).exists()
    if (
        presenter.is_player
        and presenter.is_over
        and board.kind == Kind.DAILY
        and not presenter.is_past_day
    ):
        context["today"] = Today(request.visitor, device_of(request))
    response = reply_or_recall(request, "claveseccreta/_game.html", context, refusal)
    # Only the change is an event, so a page that already showed the end gets none.
    if (
        presenter.is_player
        and presenter.is_over
        and request.headers.get("Recreo-Status") == "playing"
    ):
        trigger_client_event(response, _EVENTS[presenter.status], after="swap")
    return response


action = actions(_BOARDS, show)


@require_safe
def game(request: Request, id: UUID) -> HttpResponse:
    """A board's page."""
    board = find(_BOARDS, id)
    board.see_results(request.visitor)
    return show(request, board)


@thinks("reviews")
@require_safe
def review(request: Request, id: UUID) -> HttpResponse:
    """A finished board, row by row, for those who may know its secret."""
    board = find(_BOARDS, id)
    presenter = BoardPresenter(board, request.visitor)
    if not (presenter.secret and presenter.is_over and presenter.rows):
        return redirect_to(request, presenter.url)
    if presenter.room:
        presenter.live = presenter.room.rounds
    summary = Summary(board, presenter.rows)
    context = {"game": presenter, "summary": summary, "remarks": summary.remarks}
    return reply(request, "claveseccreta/_review.html", context)


@require_safe
def statistics(request: Request) -> HttpResponse:
    """The visitor's own record."""
    record, is_split = Statistics(request.visitor), "por-tipo" in request.GET
    context = {
        "at_stake": Board.at_stake(request.visitor),
        "statistics": record,
        "groups": record.groups if is_split else record.joined,
        "is_split": is_split,
        "trend": Trend(request.visitor),
        "record": Record(LADDER, request.visitor),
    }
    return reply(request, "claveseccreta/_statistics.html", context)


@thinks("reviews")
@require_safe
def trend(request: Request) -> HttpResponse:
    """The trend of the visitor's skill, once their latest games have been reviewed."""
    Trend(request.visitor).complete()
    if not request.htmx:
        return redirect_to(request, reverse("claveseccreta:statistics"))
    return reply(
        request, "claveseccreta/_trend.html", {"trend": Trend(request.visitor), "is_final": True}
    )


@action
def guess(request: Request, board: Board) -> None:
    """Try a guess."""
    board.guess(request.visitor, shown_version(request), cleaned(GuessForm(request.POST))["guess"])


@action
def name(request: Request, board: Board) -> None:
    """Say who sends a challenge."""
    if request.visitor != board.visitor:
        raise NotYours
    take_name(request)


@thinks("hints")
@action
def hint(request: Request, board: Board) -> None:
    """Ask for a suggestion."""
    board.ask_hint(request.visitor, shown_version(request))


@action
def restart(request: Request, board: Board) -> str:
    """Start over on a new secret."""
    if request.visitor == board.visitor and not board.is_followed:
        check_warned(request, board.restart_cost)
    limits.count_new_game(request)
    return board.restart(request.visitor, shown_version(request)).get_absolute_url()
