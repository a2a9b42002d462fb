"""A visitor is a random id in a signed cookie. It appears in no page or address."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails

Visitor = UUID

COOKIE = "visitor"  # format 1's, which is still read
LIFETIME = timedelta(days=400)  # the most that browsers allow


class Request(HttpRequest):
    """A request as the games' views get it, after the middleware."""

    visitor: Visitor
    is_linked: bool  # whether the visitor has another device
    htmx: HtmxDetails
    game_id: UUID | None  # set by a view whose address means a game without giving its id


Handler = Callable[[Request], HttpResponse]
