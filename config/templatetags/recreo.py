"""The markup that every game repeats."""

from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from config.core import invitations

register = template.Library()


@register.simple_block_tag(takes_context=True)
def form(context: Context, content: str, route: str, game: Any = None, id: str = "") -> SafeString:
    """An ordinary form that htmx posts. Given a game, it sends the version that the page shows."""
    url = reverse(route, args=[game.pk] if game else None)
    return format_html(
        '<form{} method="post" action="{}" hx-post="{}" novalidate>'
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">{}{}</form>',
        format_html(' id="{}"', id) if id else "",
        url,
        url,
        context["csrf_token"],
        format_html('<input type="hidden" name="version" value="{}">', game.version)
        if game
        else "",
        content,
    )


@register.simple_tag(takes_context=True)
def address(context: Context, path: str) -> str:
    """The address at which other people reach a path of this site."""
    return invitations.address(context["request"], path)


@register.simple_tag
def qr(path: str) -> str:
    """Where the QR code of a path of this site is drawn."""
    return reverse("qr", args=[path.removeprefix("/")])
