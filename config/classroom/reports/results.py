"""The host's tables: pupils by the rounds of one lesson, or by the lessons of the term."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count, TextChoices
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Lesson, Presence, Pupil, Round
from config.classroom.models.pupils import in_list_order
from config.classroom.reports.cells import Cell, stored_cells
from config.classroom.reports.debrief import Debrief
from config.classroom.reports.standings import ranked, totals
from config.classroom.roster.names import spanish_order

LESSONS_SHOWN = 12


class Order(TextChoices):
    """The orders that a table can have."""

    POINTS = "puntos", _("Puntos")
    LIST = "lista", _("Mi lista")
    FAMILY = "apellidos", _("Apellidos")


class Line(NamedTuple):
    """A pupil's row. Whoever has played nothing on show has no place and no mean."""

    id: int
    nickname: str
    name: str
    given: str
    family: str
    place: int | None
    points: int | None
    total: int  # of all lessons
    mean: float | None
    attended: int


def lines(room: Classroom, lesson: Lesson | None, order: str) -> list[Line]:
    """Every pupil's row, for one lesson or for all."""
    pupils = {p.pk: p for p in _ordered(list(room.pupils.filter(removed=False)), order)}
    term = {id: rest for id, *rest in totals("pupil", lesson__room=room)}
    shown = {id: rest for id, *rest in totals("pupil", lesson=lesson)} if lesson else term
    scope: dict[str, object] = {"lesson": lesson} if lesson else {"lesson__room": room}
    came = Presence.objects.filter(is_present=True, **scope).values_list("pupil").order_by()
    attended, rows = dict(came.annotate(Count("pk"))), {}
    # Among those with no points, whoever played comes before whoever did not.
    players_first = sorted(pupils, key=lambda id: not shown.get(id, [0, 0])[1])
    places = ranked([(id, pupils[id].nickname, shown.get(id, [0])[0]) for id in players_first])
    for place, id, nickname, points in places:
        pupil, played = pupils[id], shown.get(id, [0, 0])[1]
        rows[id] = Line(
            id=id,
            nickname=nickname,
            name=pupil.full_name,
            given=pupil.given or pupil.known_as,
            family=pupil.family,
            place=place if played and places[0].points else None,
            points=points if played else None,
            total=term.get(id, [0])[0],
            mean=(20 * points + played) // (2 * played) / 10 if played else None,  # halves go up
            attended=attended.get(id, 0),
        )
    return [rows[id] for id in (rows if order == Order.POINTS else pupils)]


def _ordered(pupils: list[Pupil], order: str) -> list[Pupil]:
    """Pupils by the host's list, by their surnames, or else by their names."""
    if order == Order.LIST:
        return in_list_order(pupils)
    pupils.sort(key=lambda pupil: spanish_order(pupil.full_name))
    if order == Order.FAMILY:
        pupils.sort(key=lambda pupil: spanish_order(pupil.family or pupil.full_name)[0])
    return pupils


def _closed_rounds(room: Classroom, **filters: object) -> list[Round]:
    """The rounds that have ended."""
    return list(room.rounds.filter(**filters).exclude(closed_at=None).defer("options"))


def scored_rounds(room: Classroom) -> list[Round]:
    """Those that gave points."""
    return [round for round in _closed_rounds(room) if round.activity.is_scored]


class Summary(NamedTuple):
    """What the class did in a round, with no names."""

    round: Round
    played: int
    sentence: str


class LessonTable:
    """Pupils by the rounds of one lesson."""

    def __init__(self, room: Classroom, lesson: Lesson | None, order: str) -> None:
        self.lesson, self.lines = lesson, lines(room, lesson, order)
        self._closed = _closed_rounds(room, lesson=lesson) if lesson else []
        self.rounds = [round for round in self._closed if round.activity.is_scored]
        self.came = sum(line.attended for line in self.lines)
        self._stored = list(stored_cells(round__in=self.rounds))

    @cached_property
    def rows(self) -> list[tuple[Line, list[Cell]]]:
        """Each line with its rounds."""
        stored = {row[:2]: row[2:] for row in self._stored}
        return [
            (line, [Cell.of(round, stored.get((line.id, round.pk))) for round in self.rounds])
            for line in self.lines
        ]

    @property
    def nameless(self) -> list[list[Cell]]:
        """Games that were played under a name which was then given back, a row for each."""
        found = [row for row in self._stored if row[0] is None and not row[-2]]
        return [
            [Cell.of(round, row[2:] if row[1] == round.pk else None) for round in self.rounds]
            for row in found
        ]

    @property
    def summaries(self) -> list[Summary]:
        """Each round, as it can be projected."""
        played = [one for _line, row in self.rows for one in row if one.points is not None]
        found = []
        for round in self._closed:
            cells = [cell for cell in played if cell.round == round]
            slips = Counter(kind for cell in cells for kind in sorted(set(cell.slips or ())))
            is_graded = all(cell.slips is not None for cell in cells)
            words = Debrief.words(round.activity, slips, len(cells)) if is_graded else ""
            words = words or round.activity.summary([cell.points or 0 for cell in cells])
            found.append(Summary(round, len(cells), words))
        return found

    @property
    def legends(self) -> list[str]:
        """What the figures of the games on show mean."""
        return list(filter(None, dict.fromkeys(str(r.activity.legend) for r in self.rounds)))


class TermTable:
    """Pupils by lessons. Its totals are the whole term's, and its columns a dozen of them."""

    def __init__(self, room: Classroom, lessons: list[Lesson], order: str, back: int) -> None:
        self.lines, self.count = lines(room, None, order), len(lessons)
        end = max(len(lessons) - back, 0)
        self.lessons = lessons[max(end - LESSONS_SHOWN, 0) : end]
        self.earlier = back + LESSONS_SHOWN if end > LESSONS_SHOWN else None
        self.later = max(back - LESSONS_SHOWN, 0) if back else None
        found = totals("pupil", "lesson", lesson__in=self.lessons)
        points = {(pupil, lesson): total for pupil, lesson, total, played in found if played}
        self.rows = [
            (line, [points.get((line.id, lesson.pk)) for lesson in self.lessons])
            for line in self.lines
        ]
