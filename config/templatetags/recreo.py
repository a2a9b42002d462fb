"""The markup that every game repeats."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.template import Context
from django.template.loader import get_template, render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from config.core import invitations

register = template.Library()


@register.simple_block_tag(takes_context=True)
def form(context: Context, content: str, route: str, game: Any = None, id: str = "") -> SafeString:
    """An ordinary form that htmx posts, drawn by `_form.html`."""
    url = reverse(route, args=[game.pk] if game else [])
    with context.push(url=url, content=content, game=game, id=id):
        return get_template("_form.html").template.render(context)  # type: ignore[attr-defined, no-any-return]


@register.simple_tag
def each(items: Iterable[Hashable], partial: str) -> SafeString:
    """A partial for each item, which it knows as `item`.

    Boards are made of the same few tiles and rows over and over, and drawing them afresh would be
    most of a move's cost. So the items are immutable values, and each is rendered only once.
    """
    render, language = piece.__wrapped__ if settings.DEBUG else piece, get_language()
    return SafeString("".join(render(partial, item, language) for item in items))


@lru_cache(maxsize=2048)
def piece(partial: str, item: Hashable, language: str) -> str:
    """One item's markup in the active language."""
    return render_to_string(partial, {"item": item}).strip()


@register.simple_tag(takes_context=True)
def address(context: Context, path: str) -> str:
    """The address at which other people reach a path of this site."""
    return invitations.address(context["request"], path)


@register.simple_tag
def qr(path: str) -> str:
    """Where the QR code of a path of this site is drawn."""
    return reverse("qr", args=[path.removeprefix("/")])
