"""What every page of the site does for a room."""

from typing import Any

from django import template
from django.template import Context
from django.utils import timezone
from django.utils.translation import gettext as _

from config.classroom.models import Pupil
from config.core.invitations import CODE_LIFETIME
from config.core.names import with_names
from config.server.live.topics import following

register = template.Library()


@register.simple_tag
def asks_for(nickname: str) -> str:
    """What a request's mark is followed by. `blocktranslate` would double a nickname's stop."""
    return with_names(_("pide el sitio de %(name)s."), name=nickname)


@register.inclusion_tag("classroom/_follow.html", takes_context=True)
def follow_lesson(context: Context) -> dict[str, Any]:
    """On a page outside the room, what calls a pupil back when a round begins."""
    now, visitor = timezone.now(), context["request"].visitor
    seats = Pupil.objects.filter(
        visitor=visitor,
        removed=False,
        has_left=False,
        present_on__gte=timezone.localdate(now - CODE_LIFETIME),
        room__code_expires_at__gt=now,
    )
    seat = seats.select_related("room").order_by("room__active_at").last()
    if not seat:
        return {}
    return {"id": seat.room_id, "round": seat.room.round, "live": following(seat.room, "round")}
