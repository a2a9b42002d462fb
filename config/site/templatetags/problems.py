"""What a room's pages show of the ladders, which `classroom` cannot import."""

from django import template

from config.classroom.models import Pupil
from config.problems.climbers import rung_of
from config.problems.ladders import Ladder, Rung, ladders

register = template.Library()


@register.simple_tag
def rungs_of(pupil_id: int) -> list[tuple[Ladder, Rung]]:
    """Each ladder, and a pupil's rung on it."""
    pupil = Pupil.objects.get(pk=pupil_id)
    return [(ladder, rung_of(ladder, pupil)) for ladder in ladders()]
