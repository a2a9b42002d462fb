"""The pages and actions of the race of sums. Its seats are taken and left as at any table."""

from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from config.classroom.models import Classroom
from config.classroom.replies import reply_or_recall
from config.classroom.views.room import action as room_action
from config.core import limits
from config.core.actions import actions, cleaned, find, shown_version
from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.people.devices import device_of
from config.server.thinking import thinks
from dados.forms import MachineRaceForm, PeopleRaceForm, PlacingForm, race_options
from dados.models import Heat, Table
from dados.presenters.heats import HeatPresenter
from dados.presenters.races import RacePresenter

PAGE = "dados/race/page.html"
_RACES = Table.objects.races()


def _presenter(request: Request, table: Table, sent: list[str]) -> RacePresenter | HeatPresenter:
    """What this visitor may see of a race, at a table or in a room."""
    return (HeatPresenter if table.entry_id else RacePresenter)(table, request.visitor, sent)


def show(request: Request, table: Table, refusal: Refusal | None = None) -> HttpResponse:
    """The race as this visitor sees it. A placing that was refused stays as it was sent."""
    is_faulty = refusal and refusal.status == Refusal.status
    game = _presenter(request, table, request.POST.getlist("bet") if is_faulty else [])
    context = {"game": game, "own_url": game.url}
    if table.entry_id:
        return reply_or_recall(request, "dados/race/_heat.html", context, refusal, PAGE)
    return reply(request, "dados/race/_race.html", context, refusal, PAGE)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    """The two ways to race, and the race that one of them makes."""
    name = device_of(request).name or _("Jugador 1")
    sent = request.POST if request.method == "POST" else None
    has_people = any(field.startswith("player") and field[-1].isdigit() for field in request.POST)
    initial = race_options(_RACES.filter(creator_visitor=request.visitor), name)
    machine = MachineRaceForm(None if has_people else sent, initial=initial)
    people = PeopleRaceForm(sent if has_people else None, initial=initial, auto_id="people_%s")
    form = people if has_people else machine
    if not form.is_valid():
        context, refusal = {"machine": machine, "people": people}, Refusal() if sent else None
        return reply(request, "dados/race/_options.html", context, refusal, PAGE)
    limits.count_new_game(request)
    data = form.cleaned_data
    with transaction.atomic():
        table = Table.start_race(
            request.visitor, data.get("names", [name]), data["dice"], data.get("opponent", "")
        )
        if has_people and "apart" in request.POST:
            table.seating.share(request.visitor)
    return redirect_to(request, table.get_absolute_url())


@require_safe
def race(request: Request, id: UUID) -> HttpResponse:
    """A race's page."""
    return show(request, find(_RACES, id))


@thinks("reviews")
@require_safe
def review(request: Request, id: UUID) -> HttpResponse:
    """The odds of a race that has been decided."""
    game = _presenter(request, find(_RACES, id), [])
    if not game.is_decided:
        return redirect(game.url)
    context = {"review": game.review(), "back": game.url}
    return reply(request, "dados/race/_review.html", context, page=PAGE)


@actions(_RACES, show)
def place(request: Request, table: Table) -> None:
    """Store a seat's six counters."""
    data = cleaned(PlacingForm(request.POST))
    if table.entry_id:
        Heat.place(table, request.visitor, data["seat"], data["bet"])
    else:
        table.race.place(request.visitor, data["seat"], data["bet"])


@actions(_RACES.filter(entry=None), show)
def roll(request: Request, table: Table) -> None:
    """Throw the dice once, or to the end."""
    table.race.roll(request.visitor, shown_version(request), "all" in request.POST)


@room_action
def roll_for_all(request: Request, room: Classroom) -> None:
    """The same on the projector, for a whole room."""
    Heat.roll(room, request.visitor, shown_version(request), "all" in request.POST)
