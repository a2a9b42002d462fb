"""A visitor is a random id in a signed cookie. It appears in no page or address."""

from collections.abc import Callable
from datetime import timedelta
from typing import TYPE_CHECKING, Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.module_loading import import_string
from django_htmx.middleware import HtmxDetails
from typing_extensions import deprecated

if TYPE_CHECKING:
    from config.people.devices import Device

Visitor = UUID

COOKIE = "visitor"  # format 1's, which is still read
LIFETIME = timedelta(days=400)  # the most that browsers allow


class Request(HttpRequest):
    """A request as the games' views get it, after the middleware."""

    visitor: Visitor
    device: "Device"
    htmx: HtmxDetails
    game_id: UUID | None  # set by a view whose address means a game without giving its id


Handler = Callable[[Request], HttpResponse]


@deprecated("Use config.site.players.player_middleware")
def visitor_middleware(get_response: Handler) -> Any:
    """Give every request its visitor, and keep the cookie alive."""
    return import_string("config.site.players.player_middleware")(get_response)
