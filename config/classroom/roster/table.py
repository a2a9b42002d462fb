"""Pasted text as rows of cells."""

import csv
import re
import unicodedata
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from config.core.names import DIRECTION_MARKS

# Room for a full class under its titles, with all the columns that a school's records have.
MOST_CHARACTERS, MOST_ROWS, MOST_COLUMNS = 30_000, 200, 100


class Row(NamedTuple):
    """The cells that begin on one line of the text. The last is never empty."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """What a column holds here, which past the row's end is nothing."""
        return self.cells[column] if column < len(self.cells) else ""


def delimiter_of(text: str) -> str:
    """What separates the cells. Names and remarks hold commas, so any other sign comes first."""
    lines = re.sub(r'"[^"]*"', "cell", text).splitlines()
    used = {sign: sum(sign in line.strip() for line in lines) for sign in "\t;|,"}
    signs = (sign for sign in ";|" if used[sign] and 2 * used[sign] >= used[","])
    return "\t" if used["\t"] else next(signs, ",")


def rows_of(text: str) -> list[Row]:
    """The rows that hold anything, or an error if the text is too much or cannot be read."""
    # Names are compared in this form, in which one sign can become eighteen letters.
    if max(len(text), len(unicodedata.normalize("NFKC", text))) > MOST_CHARACTERS:
        raise _too_long()
    plain = unicodedata.normalize("NFC", DIRECTION_MARKS.sub("", text))
    lines = re.sub("[\ufeff\u200b]", "", plain).splitlines()
    # The empty line at the end is a row of its own, unless a quote is still open.
    source = [f"{line}\n" for line in (*lines, "")]
    reader = csv.reader(source, delimiter=delimiter_of(text), skipinitialspace=True)
    rows, line = [], 1
    for found in reader:
        if found and reader.line_num == len(source):
            reason = _("Línea %(line)d: faltan las comillas de cierre.")
            raise ValidationError(reason % {"line": line})
        cells = [" ".join(cell.split()) for cell in found]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
        if len(rows) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            raise _too_long()
        line = reader.line_num + 1
    return rows


def _too_long() -> ValidationError:
    """The error for a text past any of the limits."""
    text = _(
        "La lista pasa de %(rows)d filas, %(columns)d columnas o %(characters)d caracteres. "
        "Pega solo los nombres de una clase."
    )
    most = {"rows": MOST_ROWS, "columns": MOST_COLUMNS, "characters": MOST_CHARACTERS}
    return ValidationError(text % most)
