"""The way of every action: find the game, call one model method, show the result or the refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.forms import Form
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from config.core.models import Versioned, if_writable
from config.core.refusals import Refusal, Stale
from config.core.replies import redirect_to
from config.core.visitors import Request

G = TypeVar("G", bound=Versioned)

Action = Callable[[Request, G], str | None]
Show = Callable[[Request, G, Refusal | None], HttpResponse]
View = Callable[..., HttpResponse]


def find(games: QuerySet[G], id: UUID) -> G:
    """A game as it stands now, or 404. A deadline that cannot be applied yet waits."""
    game = get_object_or_404(games, pk=id)
    with if_writable():
        if not game.settle():
            return game
    return get_object_or_404(games, pk=id)


def _settled(games: QuerySet[G], id: UUID) -> G:
    """The same for an action, which fails at once if the database takes no writes."""
    game = get_object_or_404(games, pk=id)
    return get_object_or_404(games, pk=id) if game.settle() else game


def actions(games: QuerySet[G], show: Show[G]) -> Callable[[Action[G]], View]:
    """A decorator that makes a view of an action on one of `games`.

    The action returns nothing to stay on the game's page, or the address to go on to.
    """

    def decorator(act: Action[G]) -> View:
        @require_http_methods(["GET", "HEAD", "POST"])
        @wraps(act)
        def view(request: Request, id: UUID) -> HttpResponse:
            if request.method != "POST":
                # Without JavaScript, a refusal leaves the action's address in the address bar.
                return redirect(find(games, id))
            game = _settled(games, id)
            try:
                next_page = act(request, game)
            except Refusal as refusal:
                current = find(games, id)
                # A game and its moves are read apart, so a move that lands in between can be the
                # cause of the refusal, though the player's page never showed it.
                is_overtaken = game.expected_version not in (None, current.version)
                return show(request, current, Stale() if is_overtaken else refusal)
            if next_page or not request.htmx:
                return redirect_to(request, next_page or game.get_absolute_url())
            return show(request, game, None)

        return view

    return decorator


def number_in(fields: QueryDict, name: str) -> int | None:
    """A number that the site itself put in a form or a link, if it is still one."""
    return _number(str(fields.get(name, "")))


def numbers_in(fields: QueryDict, name: str) -> list[int]:
    """The same for a field that repeats, such as tick boxes. Each number comes once."""
    return sorted({number for text in fields.getlist(name) if (number := _number(text))})


def _number(text: str) -> int | None:
    """A text's number, if it is one that a database can hold."""
    return int(text) if text.isdecimal() and len(text) < 10 else None


def shown_version(request: Request) -> int | None:
    """The version of the game that the player's page showed."""
    return number_in(request.POST, "version")


def check_warned(request: Request, at_stake: str) -> None:
    """Refuse a start that has come to cost something since its page was drawn with no warning."""
    if at_stake and "unwarned" in request.POST:
        raise Stale(_("%(cost)s Pulsa de nuevo si quieres seguir.") % {"cost": at_stake})


def cleaned(form: Form, *, in_place: bool = False) -> dict[str, Any]:
    """A form's data, or a refusal. With `in_place`, the page shows each reason by its field."""
    if form.is_valid():
        return form.cleaned_data
    if in_place:
        raise Refusal(form=form)
    raise Refusal(str(next(iter(form.errors.values()))[0]))
