"""Reads a class list, as pasted from a spreadsheet or a document."""

import csv
import re
import unicodedata
from collections.abc import Sequence

from config.classroom.names import FullName, loose_key

_NUMBERING = re.compile(r"^\s*(?:\d{1,3}\s*[.)ºª°:–-]+|\d{1,3}\s|[•·▪●◦*]|[–—-]\s)\s*")
_GIVEN = {"nombre", "nombres", "first", "given", "forename", "firstname", "name", "names"}
_FAMILY = {"apellido", "apellidos", "surname", "surnames", "last", "family", "lastname"}
_WHOLE = {
    *("alumno", "alumna", "alumnos", "alumnas", "alumnado", "estudiante", "estudiantes", "lista"),
    *("listado", "completo", "pupil", "pupils", "student", "students", "full"),
}
_FILLERS = {
    *("y", "de", "del", "la", "el", "a", "as", "s", "o", "n", "no", "clase", "primer", "segundo"),
    *("er", "paterno", "materno", "and", "class", "list"),
}


class Unclear(ValueError):
    """A line that could be several pupils."""

    def __init__(self, line: int) -> None:
        super().__init__(f"Line {line} is unclear")
        self.line = line


def read(text: str) -> dict[int, FullName]:
    """The pupils, by the number of the line that names each."""
    lines = {n: line for n, line in enumerate(text.splitlines(), 1) if loose_key(line)}
    delimiter = next((sign for sign in "\t;" if sign in text), "")
    roles: list[str] = []
    # A title may stand above the row of headings.
    for number in list(lines)[:3]:
        found = [_role(cell) for cell in _cells(lines[number], delimiter or ",")]
        if any(found):
            roles, lines = found, {n: line for n, line in lines.items() if n > number}
    rows = {n: _cells(line, delimiter or ",") for n, line in lines.items()}
    if delimiter and not roles:
        roles = _guess_roles(list(rows.values()))
    names = {n: _name(n, cells, roles, bool(delimiter)) for n, cells in rows.items()}
    return {number: name for number, name in names.items() if str(name)}


def _cells(line: str, delimiter: str) -> list[str]:
    """A line's cells, without the quotes that a spreadsheet adds."""
    is_quoted = line.count('"') % 2 == 0 and re.search(
        rf'(^|{delimiter}) *"[^"]*"($|{delimiter})', line
    )
    cells = next(csv.reader([line], delimiter=delimiter)) if is_quoted else line.split(delimiter)
    return [" ".join(cell.split()) for cell in cells]


def _role(cell: str) -> str:
    """What a column under this heading holds: "given", "family", "whole" or nothing of a name."""
    plain = unicodedata.normalize("NFKC", cell)
    words = [loose_key(word) for word in re.findall(r"[^\W\d_]+|\d+", plain)]
    known = set(words) - _FILLERS
    if known & _FAMILY:
        known -= {"1", "2"}
    if not known or not known <= _GIVEN | _FAMILY | _WHOLE:
        return ""
    if known & _FAMILY and not known & {"nombre", "nombres", "first"}:
        return "family"
    return "given" if known <= _GIVEN else "whole"


def _is_name(cell: str) -> bool:
    """Whether a cell among others is part of a name, and no number, date, group or address."""
    return bool(re.search(r"[^\W\d_]", cell)) and not re.search(r"^\d|@", cell)


def _guess_roles(rows: Sequence[list[str]]) -> list[str]:
    """Without headings, the first of two columns holds surnames if it has the more words."""
    width = max(map(len, rows), default=0)
    columns = [
        [row[index] for row in rows if index < len(row) and _is_name(row[index])]
        for index in range(width)
    ]
    words = {index: len(" ".join(cells).split()) for index, cells in enumerate(columns) if cells}
    if len(words) != 2 or any("," in cell for cells in columns for cell in cells):
        return []
    first, second = words
    given = second if words[first] > words[second] else first
    return ["given" if i == given else "family" if i in words else "" for i in range(width)]


def _name(number: int, cells: list[str], roles: list[str], has_columns: bool) -> FullName:
    """The pupil of one line, with no name if it holds only a number."""
    if len(cells) == 1 and re.fullmatch(r"\d{1,2}\s*[.)-]*", cells[0]):
        return FullName("")
    cells = [_NUMBERING.sub("", cells[0]) or cells[0], *cells[1:]]
    if len(cells) == 1:
        return _split(cells[0])
    if len(roles) > 1:
        given, family, whole = (
            " ".join(cell for cell, has in zip(cells, roles, strict=False) if has == role).strip()
            for role in ("given", "family", "whole")
        )
        name = FullName(given, family) if given and family else _split(whole or given or family)
        if str(name):
            return name
    parts = list(filter(_is_name, cells))
    if has_columns:
        return _split(parts[0] if parts and "," in parts[0] else " ".join(parts))
    if len(parts) > 2:
        raise Unclear(number)
    return _split(",".join(parts))


def _split(text: str) -> FullName:
    """`López García, Ana` or `Ana López García`."""
    family, _comma, given = (part.strip() for part in text.partition(","))
    if not (given and family):
        given, _space, family = (given or family).partition(" ")
    return FullName(given, family)
