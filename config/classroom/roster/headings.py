"""What a list's headings and titles mean."""

import re
import unicodedata
from collections.abc import Sequence

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from config.classroom.roster.given_names import begins_with_one
from config.classroom.roster.names import loose_key
from config.classroom.roster.table import Row


class Role(TextChoices):
    """What a column holds."""

    IGNORED = "ignored", _("No usar")
    GIVEN = "given", _("Nombre")
    FAMILY = "family", _("Apellidos")
    WHOLE = "whole", _("Nombre y apellidos")
    FAMILY_FIRST = "family-first", _("Apellidos y nombre")


_GIVEN = {"nombre", "nombres", "nom", "nome", "izena", "name", "names", "firstname", "forename"}
_FAMILY = {
    *("apellido", "apellidos", "cognom", "cognoms", "apelido", "apelidos", "abizena", "abizenak"),
    *("surname", "surnames", "lastname", "paterno", "materno"),
}
_PUPIL = {
    *("alumno", "alumna", "alumnos", "alumnas", "alumnado", "alumne", "alumnes", "alumnat"),
    *("estudiante", "estudiantes", "nomina", "nino", "nina", "pupil", "pupils", "student"),
    *("students", "completo", "completos", "full", "fullname"),
}
_FILLERS = {
    *("y", "i", "e", "de", "del", "la", "el", "los", "a", "as", "s", "o", "and", "pila", "lista"),
    *("listado", "list", "primer", "primero", "segundo", "segon", "er", "do", "first", "given"),
    *("ap", "middle"),
}
_OTHER = {
    *("no", "num", "numero", "id", "dni", "nie", "nif", "nia", "rut", "curp", "edad", "sexo"),
    *("email", "correo", "telefono", "observaciones", "notas", "grupo", "curso", "fecha"),
}
_TITLES = {
    *("lista", "listado", "curso", "clase", "grupo", "grado", "aula", "colegio", "escuela", "ceip"),
    *("ies", "instituto", "primaria", "secundaria", "eso", "tutor", "tutora", "profesor"),
    *("profesora", "total", "fecha", "pagina", "alumnos", "alumnas", "alumnado", "ninos", "ninas"),
    *("class", "school", "teacher", "grade", "year", "sep"),
}
_LAST_HEADING_ROW = 12


def _words(cell: str) -> list[str]:
    """A cell's words and numbers, in plain lower case."""
    plain = unicodedata.normalize("NFKC", cell.replace("°", "o")).casefold()
    plain = re.sub(r"(?:last|family)[ _]name", "surname", plain)
    return [loose_key(word) for word in re.findall(r"[^\W\d_]+|\d+", plain)]


def role_under(heading: str) -> Role:
    """What a heading plainly means. Any other word, as in `Nombre del padre`, spoils it."""
    words = [word for word in _words(heading) if word not in _FILLERS]
    parts = [word in _FAMILY for word in words if word in _GIVEN | _FAMILY]
    if not words or set(words) - _GIVEN - _FAMILY - _PUPIL - ({"1", "2"} if parts else set()):
        return Role.IGNORED
    if not parts or (not any(parts) and {"completo", "full"} & set(words)):
        return Role.WHOLE
    if len(set(parts)) > 1:
        return Role.FAMILY_FIRST if parts[0] else Role.WHOLE
    return Role.FAMILY if parts[0] else Role.GIVEN


def is_title(text: str) -> bool:
    """Whether what stands among the names speaks of the list, the class or the school."""
    return bool(_TITLES.intersection(_words(text))) or role_under(text) != Role.IGNORED


def heading_row(rows: Sequence[Row]) -> Row | None:
    """The row that names the columns. A title above it may look like one, but names fewer."""
    pairs = zip(rows[:_LAST_HEADING_ROW], rows[1:] or [Row(0, [])], strict=False)
    scores = [(_score(row, below), row) for row, below in pairs]
    score, row = max(scores, key=lambda pair: pair[0], default=(0, None))
    return row if score else None


def _score(row: Row, below: Row) -> int:
    """How many headings a row has, if it is a row of headings at all."""
    if row.cells[0].isdecimal() or any(map(begins_with_one, row.cells)):
        return 0
    # A value such as Alumna, which says what each person is, has its like in the row below.
    own = [cell for n, cell in enumerate(row.cells) if role_under(below.cell(n)) == Role.IGNORED]
    names = sum(role_under(cell) != Role.IGNORED for cell in own)
    others = sum("".join(_words(cell)) in _OTHER for cell in own) if len(row.cells) > 1 else 0
    is_wide = len(row.cells) >= len(below.cells)
    return 4 * names + others + is_wide if names or (others and is_wide) else 0
