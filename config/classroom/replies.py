"""The reply for a game that may be a round of a room."""

from typing import Any

from django.http import HttpResponse

from config.core.refusals import Refusal
from config.core.replies import go, reply
from config.core.visitors import Request


def reply_or_recall(
    request: Request, partial: str, context: dict[str, Any], refusal: Refusal | None
) -> HttpResponse:
    """As `reply`, but a phone that slept through the end of its round goes back to its room."""
    room = context["game"].room
    if room and room.onward and not (request.htmx or refusal):
        return go(request, room.url)
    return reply(request, partial, context, refusal)
