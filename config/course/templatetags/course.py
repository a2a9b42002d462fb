"""How a room's projector reaches its plan, which the room itself knows nothing of."""

from uuid import UUID

from django import template

from config.course.models import Bookmark
from config.course.presenters import Wall

register = template.Library()


@register.simple_tag
def plan_in(room: UUID) -> Wall | None:
    """The plan that a room follows, or followed last."""
    mark = Bookmark.of_room(room).last()
    return Wall(mark) if mark else None
