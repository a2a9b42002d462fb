"""One pupil's term, for the host."""

from collections import Counter
from datetime import date
from statistics import mean
from typing import NamedTuple

from django.template.defaultfilters import date as format_date
from django.utils.translation import gettext as _

from config.classroom.models import Classroom, Pupil
from config.classroom.reports.results import Cell
from config.core.charts import chart

_CHARTED = 10


class Lesson(NamedTuple):
    """A day, with the mean skill of the graded games that the pupil played alone."""

    day: date
    was_present: bool
    games: list[Cell]
    skill: int | None
    graded: int


class Progress:
    """SeatPresenter, games, skill and slips. A team's game or a void one is listed, and no more."""

    def __init__(self, room: Classroom, pupil: Pupil) -> None:
        self.id, self.name, self.nickname = pupil.pk, pupil.full_name, pupil.nickname
        rounds = list(room.rounds.exclude(closed_at=None))
        scores = {score.round_id: score for score in pupil.scores.all()}
        days: dict[date, list[Cell]] = {round.day: [] for round in rounds}
        present = {round.day for round in rounds if pupil.pk in round.present}
        slips, self.graded = Counter[str](), 0
        for round in rounds:
            if score := scores.get(round.pk):
                stored = score.points, score.detail, score.reasoning, score.lead_id
                days[round.day].append(Cell.of(round, stored))
                if not (score.lead_id or round.is_void) and "slips" in (score.reasoning or {}):
                    self.graded += 1
                    slips.update(str(round.activity.slips[kind].label) for kind in score.slips)
        self.lessons = [_lesson(day, day in present, games) for day, games in days.items()]
        self.attended = len(present)
        self.slip, self.times = slips.most_common(1)[0] if slips else ("", 0)
        self.legends = list(
            filter(None, {str(r.activity.legend): 0 for r in rounds if r.pk in scores})
        )
        skills = [(one.day, one.skill) for one in self.lessons if one.skill is not None]
        bars = {format_date(day, "j/n"): skill for day, skill in skills[-_CHARTED:]}
        self.chart = chart(_("Habilidad media en cada clase"), bars, ceiling=99) if bars else None


def _lesson(day: date, was_present: bool, games: list[Cell]) -> Lesson:
    """A day of the pupil's."""
    own = [game for game in games if not (game.is_team or game.round.is_void)]
    skills = [game.skill for game in own if game.skill is not None]
    return Lesson(day, was_present, games, round(mean(skills)) if skills else None, len(skills))
