"""Which columns of a list are used unasked. Any other may hold what no class should see."""

from collections.abc import Sequence

from config.classroom.roster.given_names import begins_with_one
from config.classroom.roster.headings import Role, role_under
from config.classroom.roster.splitting import bare, could_be_name, is_remark, split
from config.classroom.roster.table import Row

Roles = dict[int, Role]  # by column, without the ignored


def under_headings(headings: Row, rows: Sequence[Row]) -> Roles:
    """The columns whose headings plainly mean the pupil's name, and which hold no mere numbers."""
    found: Roles = {}
    for column, heading in enumerate(headings.cells):
        role = role_under(heading)
        # The same heading further on is a parent's, though two surnames may stand side by side.
        is_repeat = heading in headings.cells[: max(column - (role == Role.FAMILY), 0)]
        has_names = len(headings.cells) == 1 or any(could_be_name(r.cell(column)) for r in rows)
        if role != Role.IGNORED and has_names and not is_repeat:
            found[column] = role
    parts = {column: role for column, role in found.items() if role in (Role.GIVEN, Role.FAMILY)}
    if len(set(parts.values())) > 1:
        return parts
    names = [column for column, role in found.items() if role != Role.FAMILY]
    if not names:
        return found
    first = names[0]
    if Role.FAMILY in parts.values() or found[first] == Role.FAMILY_FIRST:
        return {first: found[first]} | {c: r for c, r in parts.items() if r == Role.FAMILY}
    return {first: _whole(first, rows)}


def without_headings(rows: Sequence[Row]) -> Roles:
    """The first column that could be the names."""
    width = max((len(row.cells) for row in rows), default=0)
    names = [[r.cell(c) for r in rows if could_be_name(r.cell(c))] for c in range(width)]
    # Remarks leave most rows empty, and a group or a sex is the same in many.
    varied = [c for c, cells in enumerate(names) if 2 * len(set(cells)) > len(rows)]
    if given := _after_surnames([names[column] for column in varied]):
        varied = varied[given:]
    columns = varied or sorted(range(width), key=lambda column: -len(names[column]))
    return {first: _whole(first, rows) for first in columns[:1] if names[first] or width == 1}


def _after_surnames(columns: list[list[str]]) -> int:
    """How many columns hold surnames alone, and so name nobody, before one of given names."""
    for index, cells in enumerate(columns[:3]):
        names = [bare(cell) for cell in cells]
        named = sum(any(map(begins_with_one, name.split())) for name in names)
        if 4 * named > len(names):
            alone = sum(begins_with_one(name) and not split(name).family for name in names)
            return index if 2 * alone >= len(names) else 0
    return 0


def across_comma(column: int, rows: Sequence[Row]) -> Roles:
    """Two columns, if the comma after this one is that of `López García, Ana`. Otherwise none."""
    pairs = [(bare(row.cell(column)), bare(row.cell(column + 1))) for row in rows]
    pairs = [(before, after) for before, after in pairs if could_be_name(before) and after]
    against = sum("," in before or is_remark(before, after) for before, after in pairs)
    in_favour = sum("," not in before and begins_with_one(after) for before, after in pairs)
    is_plain = pairs and not against and all(len(row.cells) <= 2 for row in rows)
    return {column: Role.FAMILY, column + 1: Role.GIVEN} if in_favour > against or is_plain else {}


def _whole(column: int, rows: Sequence[Row]) -> Role:
    """How the only column of names writes them."""
    cells = [bare(row.cell(column)) for row in rows]
    if not any(split(cell).family for cell in cells):
        return Role.GIVEN
    plain = [cell for cell in cells if cell and "," not in cell]
    ending = sum(begins_with_one(cell.split()[-1]) and not begins_with_one(cell) for cell in plain)
    is_reversed = ending > sum(map(begins_with_one, plain)) and 3 * ending >= len(plain)
    return Role.FAMILY_FIRST if is_reversed else Role.WHOLE
