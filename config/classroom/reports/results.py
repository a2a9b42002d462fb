"""The host's table: pupils by rounds, and by lessons."""

from collections import Counter
from datetime import date
from functools import cached_property
from typing import NamedTuple

from config.classroom.activities import Detail, Reasoning
from config.classroom.models import Classroom, Round, Score
from config.classroom.reports.standings import Standing, ranked, standings
from config.classroom.roster.names import spanish_order

_Stored = tuple[int, Detail, Reasoning | None, int | None]  # points, detail, reasoning and lead


class Cell(NamedTuple):
    """A pupil's round. One that they did not play has no points."""

    round: Round
    points: int | None
    description: str
    is_team: bool = False
    figures: tuple[tuple[str, int], ...] = ()
    skill: int | None = None

    @property
    def can_discuss(self) -> bool:
        """Whether Comentar has a game to show. Stored rounds have scores for idle pupils too."""
        return bool(self.round.activity.slide_partial and (self.figures or self.points))

    @classmethod
    def of(cls, round: Round, stored: _Stored | None) -> "Cell":
        """The cell for a score, or for none."""
        if not stored:
            return cls(round, None, "")
        points, detail, reasoning, lead = stored
        activity, reasoning = round.activity, reasoning or {}
        figures = tuple(activity.figures(detail, reasoning).items())
        words = activity.describe(detail)
        return cls(round, points, words, lead is not None, figures, reasoning.get("skill"))


class Line(NamedTuple):
    """A pupil's row. Whoever has played nothing on show has no place and no mean."""

    id: int
    nickname: str
    name: str
    place: int | None
    points: int
    total: int  # of all lessons
    mean: float | None
    attended: int
    lessons: list[int | None]


def lessons_of(room: Classroom) -> list[date]:
    """The days on which a round began that has closed."""
    return sorted(
        {round.day for round in room.rounds.exclude(closed_at=None).only("room", "started_at")}
    )


class Results:
    """A room's closed rounds, or one lesson's, and a row of them for each pupil."""

    def __init__(self, room: Classroom, day: date | None = None) -> None:
        self.title, self.day = room.title, day
        self.rounds = [r for r in room.rounds.exclude(closed_at=None) if day in (None, r.day)]
        self._days = {round.pk: round.day for round in self.rounds}
        self.lessons = sorted(set(self._days.values()))
        stored = Score.objects.filter(round__in=list(self._days)).values_list(
            "round", "pupil", "points", "detail", "reasoning", "lead"
        )
        self._scores: dict[tuple[int, int], _Stored] = {row[:2]: row[2:] for row in stored}
        self._totals = {one.id: one.points for one in standings(room)}
        pupils = room.pupils.filter(pk__in=self._totals)
        self._pupils = {p.pk: p for p in sorted(pupils, key=lambda p: spanish_order(p.full_name))}
        self._counted = {id: self._counted_for(id) for id in self._pupils}
        self._standings = ranked(
            [
                (id, pupil.nickname, sum(points for _day, points in self._counted[id]))
                for id, pupil in self._pupils.items()
            ]
        )

    def _counted_for(self, id: int) -> list[tuple[date, int]]:
        """The day and the points of each round that a pupil played and that counts."""
        return [
            (self._days[round.pk], score[0])
            for round in self.rounds
            if not round.is_void and (score := self._scores.get((round.pk, id)))
        ]

    @cached_property
    def lines(self) -> list[Line]:
        """The pupils, best first, and by name where they tie."""
        visits = {(id, self._days[round.pk]) for round in self.rounds for id in round.present}
        attended = Counter(id for id, _day in visits)
        return [self._line(one, attended[one.id]) for one in self._standings]

    def _line(self, one: Standing, attended: int) -> Line:
        """A pupil's row."""
        counted, by_day = self._counted[one.id], dict[date, int]()
        for day, points in counted:
            by_day[day] = by_day.get(day, 0) + points
        return Line(
            id=one.id,
            nickname=one.nickname,
            name=self._pupils[one.id].full_name,
            place=one.place if counted else None,
            points=one.points,
            total=self._totals[one.id],
            mean=round(one.points / len(counted), 1) if counted else None,
            attended=attended,
            lessons=[by_day.get(day) for day in self.lessons],
        )

    @cached_property
    def rows(self) -> list[tuple[Standing, list[Cell]]]:
        """Each pupil's rounds, in the order of `lines`."""
        return [
            (one, [Cell.of(round, self._scores.get((round.pk, one.id))) for round in self.rounds])
            for one in self._standings
        ]

    @property
    def table(self) -> list[tuple[Line, list[Cell]]]:
        """Each line with its rounds."""
        return [(line, cells) for line, (_one, cells) in zip(self.lines, self.rows, strict=True)]

    @property
    def legends(self) -> list[str]:
        """What the figures of the games on show mean."""
        return list(filter(None, dict.fromkeys(str(r.activity.legend) for r in self.rounds)))
