"""The markup that every game repeats."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.template import Context
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from config.core import figures, invitations, names

register = template.Library()
register.filter(figures.clock)
register.filter(names.tagged)
register.filter(names.isolated)


@register.simple_block_tag(takes_context=True)
def form(context: Context, content: str, route: str, game: Any = None, id: str = "") -> SafeString:
    """An ordinary form that htmx posts, drawn by `_form.html`. `route` is a name or a path."""
    url = route if route.startswith("/") else reverse(route, args=[game.pk] if game else [])
    return _render(context, "_form.html", url=url, content=content, game=game, id=id)


@register.simple_block_tag(takes_context=True)
def dialog(
    context: Context, content: str, id: str, asks: bool = False, shown: bool = False
) -> SafeString:
    """A modal dialog, drawn by `_dialog.html`. One that `asks` closes with Cancelar.

    One that is `shown` opens as it arrives.
    """
    return _render(context, "_dialog.html", content=content, id=id, asks=asks, shown=shown)


@register.inclusion_tag("_opens.html")
def opens(dialog: str) -> dict[str, str]:
    """The attributes of the button that opens a dialog."""
    return {"dialog": dialog}


def _render(context: Context, name: str, **values: Any) -> SafeString:
    """A template, with some values added to those of the page."""
    assert context.template
    with context.push(values):
        return context.template.engine.get_template(name).render(context)


@register.simple_tag
def each(items: Iterable[Hashable], partial: str) -> SafeString:
    """A partial for each item, which it knows as `item`.

    Boards are made of the same few tiles and rows over and over, and drawing them afresh would be
    most of a move's cost. So the items are immutable values, and each is rendered only once.
    """
    render, language = piece.__wrapped__ if settings.DEBUG else piece, get_language()
    return SafeString("".join(render(partial, item, language) for item in items))


@lru_cache(maxsize=4096)
def piece(partial: str, item: Hashable, language: str) -> str:
    """One item's markup in the active language."""
    return render_to_string(partial, {"item": item}).strip()


@register.simple_tag(takes_context=True)
def address(context: Context, path: str) -> str:
    """The address at which other people reach a path of this site."""
    return invitations.address(context["request"], path)


@register.simple_tag
def qr(path: str) -> str:
    """Where the QR code of a path of this site is drawn. Browsers keep it, so it moves with us."""
    origin = invitations.lan_url()
    return reverse("qr", args=[path.removeprefix("/")], query={"en": origin} if origin else None)


@register.simple_tag
def time_zone() -> str:
    """The site's time zone as people say it: its city, or else its offset."""
    region, _slash, city = settings.TIME_ZONE.rpartition("/")
    return city.replace("_", " ") if region not in {"", "Etc"} else f"UTC{timezone.localtime():%z}"
