"""What a pasted list would add. All of it travels in the preview's own form, and none is stored."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from config.classroom.models.register import Register
from config.classroom.roster.class_list import ClassList
from config.classroom.roster.columns import Roles
from config.classroom.roster.headings import Role
from config.classroom.roster.names import LONGEST_FULL_NAME, FullName
from config.core.fields import NameField
from config.core.refusals import Refusal

_LONGEST_SAMPLE = 30


class Column(NamedTuple):
    """A column that holds something, known by its heading or else by its first cell."""

    number: int
    sample: str
    role: Role


class Line(NamedTuple):
    """A row that gives a name. One that is not ticked has no nickname."""

    number: int
    name: FullName
    nickname: str
    is_known: bool


class Preview:
    """A list under the roles and ticks that the host sent, or at first under the likely ones."""

    choices = Role.choices

    def __init__(self, pasted: ClassList, sent: QueryDict, register: Register) -> None:
        self._pasted, self._register = pasted, register
        self._filled = [c for c in range(pasted.width) if any(r.cell(c) for r in pasted.body)]
        is_first = "shown" not in sent
        chosen = [sent.get(f"role-{column + 1}", "") for column in self._filled]
        self._roles = pasted.likely_roles() if is_first else self._read(chosen)
        shown = self._roles if is_first else self._read(sent.get("shown", "").split())
        self.has_new_roles = shown != self._roles
        self._is_seen = not (is_first or self.has_new_roles)
        self._candidates = pasted.candidates(self._roles)
        offered, ticked = {} if is_first else pasted.candidates(shown), set(sent.getlist("line"))
        self._names = {
            line: name
            for line, (name, is_likely) in self._candidates.items()
            if (str(line) in ticked if line in offered else is_likely)
        }
        self._pupils = register.match(self._names)

    def _read(self, values: list[str]) -> Roles:
        """The roles that a form gives, one for each column that holds something."""
        used = set(Role.values) - {Role.IGNORED}
        pairs = zip(self._filled, values, strict=False)
        return {column: Role(value) for column, value in pairs if value in used}

    @property
    def columns(self) -> list[Column]:
        """The columns to choose from."""
        headings, body = self._pasted.headings, self._pasted.body
        rows = [headings, *body] if headings and len(headings.cells) > 1 else body
        samples = {c: next(filter(None, (row.cell(c) for row in rows))) for c in self._filled}
        return [
            Column(c + 1, Truncator(text).chars(_LONGEST_SAMPLE), self._roles.get(c, Role.IGNORED))
            for c, text in samples.items()
        ]

    @property
    def unused(self) -> int:
        """How many columns are ignored."""
        return sum(column not in self._roles for column in self._filled)

    @property
    def may_lack_surnames(self) -> bool:
        """Whether no row has any, though an ignored column could hold them."""
        return bool(self.unused and self._names) and not any(n.family for n in self._names.values())

    @property
    def lines(self) -> list[Line]:
        """The rows, in the list's order."""
        return [
            Line(number, name, pupil.known_as, bool(pupil.pk))
            if (pupil := self._pupils.get(number))
            else Line(number, name, "", False)
            for number, (name, _is_likely) in self._candidates.items()
        ]

    def check(self) -> None:
        """Refuse, naming the line, what could not be stored."""
        if not self._candidates:
            raise Refusal(_("No se ve ningún nombre. Di qué columna los tiene."))
        for line, name in self._names.items():
            try:
                NameField(longest=LONGEST_FULL_NAME).clean(str(name))
            except ValidationError as error:
                text = _("Línea %(line)d: %(reason)s")
                raise Refusal(text % {"line": line, "reason": error.messages[0]}) from None
        self._register.check_list(self._pupils)

    def confirmed(self) -> dict[int, FullName]:
        """The ticked names by line, provided that the host has seen them as they now are."""
        if not self._is_seen:
            raise Refusal(_("Las columnas han cambiado. Revisa los nombres y confirma otra vez."))
        if not self._names:
            raise Refusal(_("Marca al menos un alumno."))
        return self._names
