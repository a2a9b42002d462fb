"""A room's results as a workbook, written a pupil at a time so that memory stays flat."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count, groupby
from operator import itemgetter
from tempfile import TemporaryDirectory
from typing import Any

from django.db.models import Case, When
from django.utils import timezone
from django.utils.translation import gettext as _

from config.classroom.models import Classroom, Lesson, Round
from config.classroom.reports.cells import Cell, stored_cells
from config.classroom.reports.results import Line, lines, scored_rounds

_ROWS_A_TURN = 8
_OPTIONS = {
    "constant_memory": True,
    "remove_timezone": True,
    "default_date_format": "yyyy-mm-dd hh:mm",
}


class _Sheet:
    """A sheet whose headings, and whose columns up to the surnames, stay in sight."""

    def __init__(self, book: Any, name: str, headings: Sequence[str], note: str = "") -> None:
        sheet = self._sheet = book.add_worksheet(name)
        self._rows, names_end = count(1), headings.index(_("Apellidos")) + 1
        # Left to itself, `write` makes formulas and links of text that looks like them.
        sheet.add_write_handler(str, type(sheet).write_string)
        sheet.set_column(0, len(headings) - 1, 18)
        sheet.set_column(names_end - 1, names_end - 1, 28)
        sheet.freeze_panes(1, names_end)
        sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
        if note:  # which keeps the explanation out of the way of sorting and filtering
            sheet.write_comment(0, len(headings) - 1, note, {"x_scale": 4})

    def add(self, *values: Any) -> None:
        """Write the next row."""
        self._sheet.write_row(row := next(self._rows), 0, values)
        if row % _ROWS_A_TURN == 0:
            time.sleep(0)  # a move that waits for this process gets its turn


def workbook(room: Classroom, order: str) -> bytes:
    """Three sheets: pupils by rounds, a row for each pupil and round, and pupils by lessons."""
    from xlsxwriter import Workbook  # few processes ever need it

    file = BytesIO()
    with TemporaryDirectory() as rows, Workbook(file, _OPTIONS | {"tmpdir": rows}) as book:
        book.set_properties({"title": room.title})
        _fill(book, room, order)
    return file.getvalue()


def _fill(book: Any, room: Classroom, order: str) -> None:
    """Write every sheet."""
    rounds, lessons = scored_rounds(room), Lesson.held_in(room)
    kinds = {round.game: round.activity for round in rounds}.values()
    labels = {key: str(label) for kind in kinds for key, label in kind.labels.items()}
    legends = "\n".join(filter(None, (str(kind.legend) for kind in kinds)))
    names, void, team = [_("Nombre"), _("Apellidos")], _("anulada"), _("En equipo")

    titles = [f"{one} ({void})" if one.is_void else str(one) for one in rounds]
    totals = _Sheet(book, _("Totales"), [_("Puesto"), *names, _("Puntos"), *titles])
    headings = [*names, _("Ronda"), _("Juego"), _("Fecha"), _("Puntos"), _("Resultado")]
    headings += [_("Anulada"), _("Sala"), _("Equipo"), *labels.values()]
    games = _Sheet(book, _("Rondas"), headings, legends)
    headings = [*names, _("Puntos"), _("Media por ronda"), _("Asistencia"), *_dates(lessons)]
    days = _Sheet(book, _("Clases"), headings)

    facts = {r: (r.number, str(r.activity.title), timezone.localtime(r.started_at)) for r in rounds}
    for line, cells in _rows(room, rounds, order):
        name, points = (line.given, line.family or None), Counter[int]()
        totals.add(line.place, *name, line.points, *(cell.points for cell in cells))
        for cell in cells:
            result = cell.points, cell.description if cell.points is not None else None
            place = cell.round.is_void, room.title, team if cell.is_team else None
            games.add(
                *name, *facts[cell.round], *result, *place, *map(dict(cell.figures).get, labels)
            )
            if cell.points is not None and not cell.round.is_void:
                points[cell.round.lesson_id] += cell.points
        days.add(
            *name, line.points, line.mean, line.attended, *(points.get(one.pk) for one in lessons)
        )


def _dates(lessons: list[Lesson]) -> list[str]:
    """Each lesson's day, with its time where a day had several."""
    days = Counter(lesson.day for lesson in lessons)
    return [
        f"{one.local_start:%Y-%m-%d %H:%M}" if days[one.day] > 1 else one.day.isoformat()
        for one in lessons
    ]


def _rows(room: Classroom, rounds: list[Round], order: str) -> Iterator[tuple[Line, list[Cell]]]:
    """Each pupil with their rounds, from one query that is read as it goes."""
    pupils = lines(room, None, order)
    ranks = Case(
        *(When(presence__pupil=line.id, then=n) for n, line in enumerate(pupils)), default=0
    )
    stored = stored_cells(presence__pupil__in=[line.id for line in pupils]).order_by(ranks)
    groups = groupby(stored.iterator(), itemgetter(0))
    id, rows = next(groups, (None, iter(())))
    for line in pupils:
        own = {}
        if id == line.id:
            own = {row[1]: row[2:] for row in rows}
            id, rows = next(groups, (None, iter(())))
        yield line, [Cell.of(round, own.get(round.pk)) for round in rounds]
