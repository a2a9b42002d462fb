"""What every page of the site does for a room."""

from typing import Any

from django import template
from django.template import Context
from django.utils import timezone
from django.utils.translation import gettext as _

from config.classroom.models import Classroom, Presence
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
    seats = Presence.objects.filter(
        visitor=context["request"].visitor, is_present=True, has_left=False, pupil__removed=False
    )
    rooms = Classroom.objects.filter(
        lesson__in=seats.values("lesson"), code_expires_at__gt=timezone.now()
    )
    if not (room := rooms.only("round").order_by("active_at").last()):
        return {}
    return {"id": room.pk, "round": room.round, "live": following(room, "round")}
