"""One pupil's term, for the host."""

from collections import Counter
from statistics import mean
from typing import NamedTuple

from django.template.defaultfilters import date as format_date
from django.utils.translation import gettext as _

from config.classroom.models import Classroom, Lesson, Pupil
from config.classroom.reports.cells import Cell, stored_cells
from config.classroom.reports.results import scored_rounds
from config.core.charts import chart

_CHARTED = 10


class Day(NamedTuple):
    """A lesson, with the mean skill of the graded games that the pupil played alone."""

    lesson: Lesson
    was_present: bool
    games: list[Cell]
    skill: int | None
    graded: int


class Progress:
    """Attendance, games, skill and slips. A team's game or a void one is listed, and no more."""

    def __init__(self, room: Classroom, pupil: Pupil) -> None:
        self.id, self.name, self.nickname = pupil.pk, pupil.full_name, pupil.nickname
        lessons = Lesson.held_in(room)
        came = set(pupil.presences.filter(is_present=True).values_list("lesson", flat=True))
        stored = {row[1]: row[2:] for row in stored_cells(presence__pupil=pupil)}
        cells = [Cell.of(r, stored[r.pk]) for r in scored_rounds(room) if r.pk in stored]
        games: dict[int, list[Cell]] = {lesson.pk: [] for lesson in lessons}
        for cell in cells:
            games[cell.round.lesson_id].append(cell)
        self.days = [_day(lesson, lesson.pk in came, games[lesson.pk]) for lesson in lessons]
        self.attended = len(came)

        graded = [cell for cell in _own(cells) if cell.slips is not None]
        slips = Counter(
            str(cell.round.activity.slips[kind].label)
            for cell in graded
            for kind in cell.slips or ()
        )
        self.graded = len(graded)
        self.slip, self.times = slips.most_common(1)[0] if slips else ("", 0)
        self.legends = list(filter(None, {str(cell.round.activity.legend): 0 for cell in cells}))
        skills = [(day.lesson, day.skill) for day in self.days if day.skill is not None]
        dates = Counter(lesson.day for lesson, _skill in skills)
        bars = {
            format_date(lesson.local_start, "j/n H:i" if dates[lesson.day] > 1 else "j/n"): skill
            for lesson, skill in skills[-_CHARTED:]
        }
        self.chart = chart(_("Habilidad media en cada clase"), bars, ceiling=99) if bars else None


def _own(games: list[Cell]) -> list[Cell]:
    """The games that tell of the pupil alone."""
    return [game for game in games if not (game.is_team or game.round.is_void)]


def _day(lesson: Lesson, was_present: bool, games: list[Cell]) -> Day:
    """A lesson of the pupil's."""
    skills = [game.skill for game in _own(games) if game.skill is not None]
    return Day(lesson, was_present, games, round(mean(skills)) if skills else None, len(skills))
