"""A room's results as a workbook."""

from io import BytesIO
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from config.classroom.reports.results import Results

_Rows = list[list[Any]]


def workbook(results: Results) -> bytes:
    """Three sheets: pupils by rounds, a row for each pupil and round, and pupils by lessons."""
    from xlsxwriter import Workbook  # few processes ever need it

    file = BytesIO()
    options = {
        "in_memory": True,
        "remove_timezone": True,
        "default_date_format": "yyyy-mm-dd hh:mm",
    }
    with Workbook(file, options) as book:
        book.set_properties({"title": results.title})
        _add_sheet(book, _("Totales"), _totals(results), names_in=2)
        sheet = _add_sheet(book, _("Rondas"), rows := _rounds(results), names_in=1)
        # A note keeps the explanation out of the way of sorting and filtering.
        if results.legends:
            sheet.write_comment(0, len(rows[0]) - 1, "\n".join(results.legends), {"x_scale": 4})
        _add_sheet(book, _("Clases"), _lessons(results), names_in=1)
    return file.getvalue()


def _totals(results: Results) -> _Rows:
    """Each pupil's points in each round."""
    rounds = [f"{one} ({_('anulada')})" if one.is_void else str(one) for one in results.rounds]
    return [
        [_("Puesto"), _("Nombre"), _("Puntos"), *rounds],
        *(
            [line.place, line.name, line.points, *(cell.points for cell in cells)]
            for line, cells in results.table
        ),
    ]


def _rounds(results: Results) -> _Rows:
    """Each pupil's result and reasoning in each round."""
    cells = [(line, cell) for line, cells in results.table for cell in cells]
    labels = list({label: 0 for _line, cell in cells for label, _value in cell.figures})
    facts = {r: [r.number, r.title, timezone.localtime(r.started_at)] for r in results.rounds}
    headings = [_("Nombre"), _("Ronda"), _("Juego"), _("Fecha"), _("Puntos"), _("Resultado")]
    return [
        [*headings, _("Anulada"), _("Sala"), _("Equipo"), *labels],
        *(
            [
                line.name,
                *facts[cell.round],
                cell.points,
                cell.description,
                cell.round.is_void,
                results.title,
                _("En equipo") if cell.is_team else None,
                *map(dict(cell.figures).get, labels),
            ]
            for line, cell in cells
        ),
    ]


def _lessons(results: Results) -> _Rows:
    """Each pupil's attendance, and points in each lesson."""
    headings = [results.title or _("Nombre"), _("Puntos"), _("Media por ronda"), _("Asistencia")]
    return [
        [*headings, *(day.isoformat() for day in results.lessons)],
        *([one.name, one.points, one.mean, one.attended, *one.lessons] for one in results.lines),
    ]


def _add_sheet(book: Any, name: str, rows: _Rows, names_in: int) -> Any:
    """A sheet whose headings, and whose columns up to that of the names, stay in sight."""
    sheet = book.add_worksheet(name)
    # Left to itself, `write` makes formulas and links of text that looks like them.
    sheet.add_write_handler(str, type(sheet).write_string)
    sheet.write_row(0, 0, rows[0], book.add_format({"bold": True}))
    for number, row in enumerate(rows[1:], 1):
        sheet.write_row(number, 0, row)
    sheet.set_column(0, len(rows[0]) - 1, 18)
    sheet.set_column(names_in - 1, names_in - 1, 34)
    sheet.freeze_panes(1, names_in)
    return sheet
