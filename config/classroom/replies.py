"""The reply for a game that may be a round of a room."""

from typing import Any

from django.http import HttpResponse

from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request


def reply_or_recall(
    request: Request,
    partial: str,
    context: dict[str, Any],
    refusal: Refusal | None,
    page: str = "",
) -> HttpResponse:
    """As `reply`, but a pupil whom the room calls goes straight to where they are wanted."""
    room = context["game"].room
    if room and room.next_page and not refusal:
        return redirect_to(request, room.next_page)
    is_move = request.method == "POST" and request.htmx and not refusal
    return reply(request, partial, context | {"is_move": is_move}, refusal, page)
