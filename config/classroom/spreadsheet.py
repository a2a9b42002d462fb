"""A room's results as a workbook."""

from io import BytesIO
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from config.classroom.results import Results


def workbook(results: Results) -> bytes:
    """Two sheets: totals, and a row for each pupil and round."""
    from xlsxwriter import Workbook  # few processes ever need it

    file = BytesIO()
    options = {
        "in_memory": True,
        "remove_timezone": True,
        "default_date_format": "yyyy-mm-dd hh:mm",
    }
    with Workbook(file, options) as book:
        rounds = [
            f"{round} ({_('anulada')})" if round.is_void else str(round) for round in results.rounds
        ]
        totals = [
            [pupil.place, pupil.nickname, pupil.points, *(cell.points for cell in cells)]
            for pupil, cells in results.rows
        ]
        _add_sheet(book, _("Totales"), [_("Puesto"), _("Nombre"), _("Puntos"), *rounds], totals)
        headings = [
            _("Nombre"),
            _("Ronda"),
            _("Juego"),
            _("Fecha"),
            _("Puntos"),
            _("Resultado"),
            _("Anulada"),
        ]
        details = [
            [
                pupil.nickname,
                round.number,
                round.title,
                timezone.localtime(round.started_at),
                points,
                words,
                round.is_void,
            ]
            for pupil, cells in results.rows
            for round, points, words in cells
        ]
        _add_sheet(book, _("Rondas"), headings, details)
    return file.getvalue()


def _add_sheet(book: Any, name: str, headings: list[str], rows: list[list[Any]]) -> None:
    """A sheet with a heading row that stays in sight."""
    sheet = book.add_worksheet(name)
    # Left to itself, `write` makes formulas and links of text that looks like them.
    sheet.add_write_handler(str, type(sheet).write_string)
    sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
    for number, row in enumerate(rows, 1):
        sheet.write_row(number, 0, row)
    sheet.set_column(0, len(headings) - 1, 20)
    sheet.freeze_panes(1, 0)
