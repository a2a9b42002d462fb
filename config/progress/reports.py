"""A page for each family. It has no rung's number and no points, which would invite comparison."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _

from config.classroom.models import Presence, Pupil
from config.progress.evidence import Trend
from config.progress.marks import Mark, marks_in
from config.progress.samples import Sample, samples_of

SKILLS_TOLD = 2


class Subject(NamedTuple):
    """What a family is told of one game."""

    app: str
    game: str
    skills: list[str]
    next: str
    has_improved: bool

    @classmethod
    def of(cls, mark: Mark) -> "Subject":
        """A mark in words."""
        ladder = mark.ladder
        skills = [str(ladder.skills[rung.level]) for rung in mark.mastered[-SKILLS_TOLD:]]
        return cls(ladder.app, str(ladder.game), skills, _next(mark), mark.trend == Trend.UP)


def _next(mark: Mark) -> str:
    """What a pupil will work on: the first rung from their own that they have not mastered."""
    if not mark.rung:
        return _("Empezar con los problemas de este juego, para encontrar su nivel.")
    for rung in mark.ladder.numbered[mark.rung.number - 1 :]:
        if rung not in mark.mastered:
            return str(mark.ladder.skills[rung.level])
    return _("Seguir con problemas nuevos: ya resuelve los más difíciles que tenemos.")


class Report(NamedTuple):
    """One pupil's page."""

    pupil: Pupil
    lessons: int
    subjects: list[Subject]
    sample: Sample | None


def reports_on(pupils: Sequence[Pupil]) -> list[Report]:
    """Each pupil's, in a number of queries that does not grow with them."""
    came = Presence.objects.filter(pupil__in=pupils, is_present=True).order_by()
    lessons, samples = dict(came.values_list("pupil").annotate(Count("pk"))), samples_of(pupils)
    return [
        Report(pupil, lessons.get(pupil.pk, 0), [*map(Subject.of, marks)], samples.get(pupil.pk))
        for pupil, marks in marks_in(pupils).items()
    ]
