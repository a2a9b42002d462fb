"""The pages and actions of Dados. A page that gets no id is about the visitor's current game."""

from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from config.core import limits
from config.core.actions import actions, check_warned, cleaned, shown_version
from config.core.refusals import Refusal
from config.core.renaming import renaming
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.people.asking import playing_as, typed_name
from config.people.devices import device_of
from dados.forms import BetsForm, MatchForm, PickForm, PlayersForm, RenameForm, SeatForm
from dados.models import Table
from dados.presenters.games import Seat, SummaryPresenter, TablePresenter, WinnerPresenter
from dados.presenters.matches import MatchPresenter, MatchWinnerPresenter
from dados.views import races


def table_for(request: Request, id: UUID | None) -> Table | None:
    """The game with that id, or the visitor's current one if they have any."""
    table = get_object_or_404(Table, pk=id) if id else Table.objects.current_for(request.visitor)
    request.game_id = table.pk if table else None
    return table


def show(request: Request, table: Table, refusal: Refusal | None = None) -> HttpResponse:
    """The table as this visitor sees it, with whatever they typed if it was refused."""
    if table.pair:
        return races.show(request, table, refusal)
    if table.target:
        match = {
            "game": MatchPresenter(table, request.visitor),
            "own_url": table.get_absolute_url(),
            "options_url": reverse("dados:match"),
        }
        return reply(request, "dados/_match.html", match, refusal)
    presenter = TablePresenter(table, request.visitor)
    seats = (
        [refused(seat, request, refusal) for seat in presenter.seats]
        if refusal
        else presenter.seats
    )
    # An open page stays with this game, though the visitor's current one may change.
    context = {"game": presenter, "seats": seats, "own_url": presenter.url}
    return reply(request, "dados/_game.html", context, refusal)


def refused(seat: Seat, request: Request, refusal: Refusal) -> Seat:
    """A seat with the bet that was typed in it, and anything wrong with that."""
    field = f"bet{seat.number}"
    errors = refusal.form.errors.get(field) if refusal.form else None
    typed = request.POST.get(field, "")
    return seat._replace(typed=typed, error=str(errors[0]) if errors else "")


# In a room, the seats are the room's to give.
_TABLES = Table.objects.filter(entry=None)
action = actions(_TABLES, show)
# A race has moves of its own.
move = actions(Table.objects.filter(pair__isnull=True), show)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    """The names form, and the game that it makes."""
    current = Table.objects.current_for(request.visitor)
    names = (
        {f"player{p.seat}": p.name for p in current.seats.values()}
        if current
        else {"player1": device_of(request).name}
    )
    form = PlayersForm(request.POST if request.method == "POST" else None, initial=names)
    at_stake, refusal = Table.at_stake(request.visitor), Refusal() if form.is_bound else None
    if form.is_valid():
        limits.count_new_game(request)
        try:
            check_warned(request, at_stake)
            Table.start(request.visitor, list(form.cleaned_data.values()))
            return redirect_to(request, reverse("dados:game"))
        except Refusal as error:
            refusal = error
    context = {"form": form, "has_game": bool(current), "at_stake": at_stake}
    return reply(request, "dados/_players.html", context, refusal)


@require_http_methods(["GET", "HEAD", "POST"])
def new_match(request: Request) -> HttpResponse:
    """A match's options, and the match that they make."""
    if request.method == "POST":
        form = MatchForm(request.POST)
    else:
        form = MatchForm.like(Table.objects.latest_match(request.visitor), device_of(request).name)
    if not form.is_valid():
        return reply(
            request, "dados/_options.html", {"form": form}, Refusal() if form.is_bound else None
        )
    limits.count_new_game(request)
    with transaction.atomic():
        table = Table.start_match(request.visitor, **form.cleaned_data)
        if "apart" in request.POST:
            table.seating.share(request.visitor)
    return redirect_to(request, table.get_absolute_url())


@require_safe
def game(request: Request, id: UUID | None = None) -> HttpResponse:
    """The table, at its right address. An open page gets to show the winning roll first."""
    if not (table := table_for(request, id)):
        return redirect_to(request, reverse("dados:new"))
    if table.pair:
        return redirect_to(request, table.get_absolute_url())
    if not request.htmx:
        named = None if table == Table.objects.current_for(request.visitor) else [table.pk]
        step = reverse("dados:winner" if table.winner else "dados:game", args=named)
        if step != request.path:
            return redirect_to(request, step)
    return show(request, table)


@require_safe
def state(request: Request, id: UUID | None = None) -> HttpResponse:
    """Everything that is stored about a game."""
    if not (table := table_for(request, id)):
        return redirect_to(request, reverse("dados:new"))
    if table.pair:
        return redirect_to(request, table.get_absolute_url())
    back = reverse("dados:game", args=[id] if id else None)
    context = {
        "game": SummaryPresenter(table, request.visitor),
        "back": back,
        "own_url": reverse("dados:state", args=[table.pk]),
    }
    return reply(request, "dados/_summary.html", context)


@require_safe
def winner(request: Request, id: UUID | None = None) -> HttpResponse:
    """Who won, once somebody has."""
    if not (table := table_for(request, id)):
        return redirect_to(request, reverse("dados:new"))
    if table.pair:
        return redirect_to(request, table.get_absolute_url())
    if not table.winner:
        return redirect_to(request, reverse("dados:game", args=[id] if id else None))
    own_url = reverse("dados:winner", args=[table.pk])
    presenter = (MatchWinnerPresenter if table.target else WinnerPresenter)(table, request.visitor)
    options_url = reverse("dados:match" if table.target else "dados:new")
    context = {"game": presenter, "own_url": own_url, "options_url": options_url}
    return reply(request, "dados/_winner.html", context)


@move
def bet(request: Request, table: Table) -> None:
    """Store this visitor's bets or, in a match, the next pick."""
    if table.target:
        table.rounds.pick(
            request.visitor, shown_version(request), cleaned(PickForm(request.POST))["bet"]
        )
        return
    form = BetsForm(request.POST, table.bets_due(request.visitor))
    table.bet(request.visitor, cleaned(form, in_place=True)["bets"])


@move
def roll(request: Request, table: Table) -> None:
    """Throw the die."""
    table.roll(request.visitor, shown_version(request))


@action
def share(request: Request, table: Table) -> None:
    """Invite the other two."""
    table.seating.share(request.visitor)


@action
def join(request: Request, table: Table) -> str | None:
    """Take a free seat, as whichever of the device's players the name means."""
    opened_as, seat = request.visitor, cleaned(SeatForm(request.POST))["seat"]
    with playing_as(request, typed_name(request)) as visitor:
        table.seating.join(visitor, seat)
    return None if visitor == opened_as else table.get_absolute_url()


@action
def reclaim(request: Request, table: Table) -> None:
    """Free the seat of someone who has not bet."""
    table.seating.reclaim(request.visitor, cleaned(SeatForm(request.POST))["seat"])


@actions(_TABLES, renaming(show, "nickname", "seat"))
def rename(request: Request, table: Table) -> None:
    """Correct the name of one's seat."""
    data = cleaned(RenameForm(request.POST))
    table.seating.rename(request.visitor, data["seat"], data["nickname"])


@action
def leave(request: Request, table: Table) -> None:
    """Get up from the table, which on one screen abandons the game."""
    table.seating.leave(request.visitor)


@action
def again(request: Request, table: Table) -> str:
    """Another round with the same names."""
    limits.count_new_game(request)
    return table.again(request.visitor).get_absolute_url()
