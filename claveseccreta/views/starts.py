"""The ways into a game: options, the daily key and a friend's challenge."""

from datetime import date, datetime
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from claveseccreta.forms import OptionsForm
from claveseccreta.models import Board, Puzzle
from claveseccreta.presenters.archive import FIRST_DAY, Month
from config.core import limits
from config.core.actions import check_warned, cleaned
from config.core.refusals import Refusal, TooMany
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.people.asking import playing_as, typed_name


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    """The options form, and the board that it makes."""
    if request.method == "POST":
        form = OptionsForm(request.POST)
    else:
        form = OptionsForm.like(Board.objects.latest_free(request.visitor))
    at_stake, refusal = Board.at_stake(request.visitor), None
    if form.is_bound:
        try:
            options = cleaned(form, in_place=True)
            check_warned(request, at_stake)
        except Refusal as error:
            refusal = error
        else:
            limits.count_new_game(request)
            return redirect_to(request, Board.start(request.visitor, **options).get_absolute_url())
    if refusal and form.is_valid():
        form = OptionsForm(initial=form.cleaned_data)  # with the defaults that were left out
    context = {"form": form, "at_stake": at_stake}
    return reply(request, "claveseccreta/_options.html", context, refusal)


@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: Request) -> HttpResponse:
    """The visitor's board on today's key, or the offer of one."""
    return _key_of(request, timezone.localdate())


@require_http_methods(["GET", "HEAD", "POST"])
def day(request: Request, day: str) -> HttpResponse:
    """The same for any day that has come."""
    return _key_of(request, _past(day))


@require_safe
def archive(request: Request) -> HttpResponse:
    """A calendar of the daily keys."""
    month = request.GET.get("mes")
    first = _past(f"{month}-01") if month else timezone.localdate().replace(day=1)
    return reply(request, "claveseccreta/_archive.html", {"month": Month(request.visitor, first)})


def _past(text: str) -> date:
    """The day that an address names, or 404 if there is no such day or it is still to come."""
    try:
        day = datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise Http404 from None
    if not FIRST_DAY <= day <= timezone.localdate():
        raise Http404
    return day


def _key_of(request: Request, day: date) -> HttpResponse:
    """The visitor's board on a day's key, or the offer of one."""
    board = Board.played_by(request.visitor).filter(puzzle__day=day).first()
    if not board and request.method == "POST":
        limits.count_new_game(request)
        board = Board.start_daily(request.visitor, day)
    if board:
        return redirect_to(request, board.get_absolute_url())
    context = {"day": day, "is_past": day < timezone.localdate()}
    return reply(request, "claveseccreta/_daily.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def challenge(request: Request, id: UUID) -> HttpResponse:
    """The visitor's board on a friend's secret, or the offer of one."""
    puzzle = get_object_or_404(Puzzle, pk=id, day=None, room=None)
    board, refusal = puzzle.boards.filter(visitor=request.visitor).first(), None
    if not board and request.method == "POST":
        limits.count_new_game(request)
        try:
            with playing_as(request, typed_name(request)) as visitor:
                board = Board.accept_challenge(visitor, id)
        except TooMany:
            raise
        except Refusal as bad_name:
            refusal = bad_name
    if board:
        return redirect_to(request, board.get_absolute_url())
    first = puzzle.boards.order_by("created_at").first()
    context = {
        "offer": {**puzzle.options, "mode": puzzle.get_mode_display()},
        "sender": first and first.known_as,
    }
    return reply(request, "claveseccreta/_challenge.html", context, refusal)
