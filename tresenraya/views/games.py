"""Playing a match, and looking back at it."""

from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_safe

from config.classroom.replies import reply_or_recall
from config.core import limits
from config.core.actions import actions, cleaned, find, number_in, shown_version
from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.people.asking import playing_as, take_name, typed_name
from config.problems.records import Record
from config.server.thinking import thinks
from tresenraya.forms import MoveForm, OptionsForm
from tresenraya.models import Match
from tresenraya.presenters.games import MatchPresenter
from tresenraya.presenters.review import ReviewPresenter
from tresenraya.presenters.statistics import records
from tresenraya.problems.ladder import LADDER

_MATCHES = Match.objects.select_related("pairing")


def show(request: Request, match: Match, refusal: Refusal | None = None) -> HttpResponse:
    """The game as this visitor sees it."""
    presenter = MatchPresenter(match, request.visitor, wants_hint="hint" in request.GET)
    return reply_or_recall(request, "tresenraya/_game.html", {"game": presenter}, refusal)


action = actions(_MATCHES, show)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    """The options form, and the game that it makes."""
    if request.method == "POST":
        form = OptionsForm(request.POST)
    else:
        form = OptionsForm.like(Match.objects.latest_begun(request.visitor))
    if not form.is_valid():
        refusal = Refusal() if form.is_bound else None
        return reply(request, "tresenraya/_options.html", {"form": form}, refusal)
    limits.count_new_game(request)
    return redirect_to(
        request, Match.start(request.visitor, **form.cleaned_data).get_absolute_url()
    )


@thinks("hints", when="hint")
@require_safe
def game(request: Request, id: UUID) -> HttpResponse:
    """A game's page. With `?hint`, it marks the best move against the machine."""
    return show(request, find(_MATCHES, id))


@require_safe
def statistics(request: Request) -> HttpResponse:
    """The visitor's record against each rival."""
    context = {"tables": records(request.visitor), "record": Record(LADDER, request.visitor)}
    return reply(request, "tresenraya/_statistics.html", context)


@thinks("reviews")
@require_safe
def review(request: Request, id: UUID) -> HttpResponse:
    """A finished game, move by move."""
    match = find(_MATCHES, id)
    if not (match.is_over and match.game.moves):
        return redirect_to(request, match.get_absolute_url())
    presenter = ReviewPresenter(match, request.visitor, number_in(request.GET, "step"))
    return reply(request, "tresenraya/_review.html", {"game": presenter})


@action
def move(request: Request, match: Match) -> None:
    """Mark a cell."""
    match.play(request.visitor, shown_version(request), cleaned(MoveForm(request.POST))["cell"])


@action
def undo(request: Request, match: Match) -> None:
    """Take back a move, ask to, or agree to it."""
    match.undo.take_back(request.visitor, shown_version(request))


@action
def decline(request: Request, match: Match) -> None:
    """Refuse the rival's request to take back a move."""
    match.undo.decline(request.visitor, shown_version(request))


@action
def join(request: Request, match: Match) -> str | None:
    """Take the free seat, as whichever of the device's players the name means."""
    opened_as = request.visitor
    with playing_as(request, typed_name(request)) as visitor:
        match.join(visitor)
    return None if visitor == opened_as else match.get_absolute_url()


@action
def name(request: Request, match: Match) -> None:
    """Say who one is."""
    match.check_seated(request.visitor)
    if take_name(request):
        match.introduce(request.visitor)


@action
def claim(request: Request, match: Match) -> None:
    """Take the win from a rival who has gone."""
    match.claim(request.visitor, shown_version(request))


@action
def machine(request: Request, match: Match) -> str:
    """In a tournament, play the machine instead of a rival who has not begun."""
    return match.turn_to_machine(request.visitor, shown_version(request)).get_absolute_url()


@action
def resign(request: Request, match: Match) -> None:
    """Give up."""
    match.resign(request.visitor, shown_version(request))


@action
def leave(request: Request, match: Match) -> str | None:
    """Walk away from an online game, or turn down a rematch and stay with the game before it."""
    match.leave(request.visitor, shown_version(request))
    if match.previous and not match.marks_of(request.visitor):
        return match.previous.get_absolute_url()
    return None


@action
def restart(request: Request, match: Match) -> str:
    """Reiniciar, or online Revancha."""
    limits.count_new_game(request)
    return match.restart(request.visitor, shown_version(request)).get_absolute_url()
