"""A class list, as pasted from a spreadsheet or a document."""

from typing import NamedTuple

from config.classroom.roster import columns
from config.classroom.roster.columns import Roles
from config.classroom.roster.headings import Role, heading_row, is_title
from config.classroom.roster.names import FullName, loose_key
from config.classroom.roster.splitting import bare, split
from config.classroom.roster.table import Row, delimiter_of, rows_of


class Candidate(NamedTuple):
    """A row's name. One that looks like a title is left out, unless the host ticks it."""

    name: FullName
    is_likely: bool


class ClassList:
    """The rows of a text, and the names that they give once each column has its role."""

    def __init__(self, text: str) -> None:
        rows, self._has_commas = rows_of(text), delimiter_of(text) == ","
        self.headings = heading_row(rows)
        self._top = self.headings.line if self.headings else 0
        # A long list repeats its headings on each page.
        self._rows = [row for row in rows if not self.headings or row.cells != self.headings.cells]
        self.body = [row for row in self._rows if row.line > self._top]
        self.width = max((len(row.cells) for row in self.body), default=0)

    def likely_roles(self) -> Roles:
        """The columns that are used until the host says otherwise."""
        rows = [row for row in self.body if not is_title(row.cells[0])] or self.body
        if self.headings and len(self.headings.cells) > 1:
            return columns.under_headings(self.headings, rows)
        roles = columns.without_headings(rows)
        if self._has_commas and roles:
            first = min(roles)
            for column in range(max(first - 1, 0), first + 1):
                if both := columns.across_comma(column, rows):
                    return both
        # A lone heading above several columns is only the list's title.
        if self.headings and self.width == 1:
            return columns.under_headings(self.headings, rows)
        return roles

    def candidates(self, roles: Roles) -> dict[int, Candidate]:
        """The name that each row gives, by its line."""
        found = {}
        for row in self._rows:
            name = _name(row, roles)
            is_group = len(str(name)) == 1 and str(name).isascii()
            is_word = any(map(str.isalnum, name.given))
            is_likely = is_word and not (is_group or is_title(str(name)))
            if loose_key(str(name)) and (is_likely or row.line > self._top):
                found[row.line] = Candidate(name, is_likely and row.line > self._top)
        return found


def _name(row: Row, roles: Roles) -> FullName:
    """A row's name, from its used columns."""

    def under(role: Role) -> str:
        cells = (bare(row.cell(column)) for column in sorted(roles) if roles[column] == role)
        return " ".join(filter(None, cells))

    given, family, whole = under(Role.GIVEN), under(Role.FAMILY), under(Role.WHOLE)
    rest = whole or under(Role.FAMILY_FIRST)
    # Beside a column of surnames, a pupil's column may hold them too, or only the given names.
    if given or (rest and family not in rest):
        return FullName(given or rest, family)
    return split(rest or family, is_family_first=rest != whole)
