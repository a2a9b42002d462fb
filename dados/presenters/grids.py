"""The one picture of Dados: the table of two dice, or the faces of one, with some cells lit."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from dados.rules import Face
from dados.solver import Cell, Dice, Event, rolls


class Light(NamedTuple):
    """Some cells, what a screen reader says of each, and their look: `lit`, `ringed` or `out`."""

    cells: Collection[Cell]
    label: str
    look: str = "lit"


class Square(NamedTuple):
    """A cell as it is drawn."""

    text: str
    look: str = ""
    label: str = ""


class Row(NamedTuple):
    """A face of the first die, with each face of the second."""

    face: Face
    squares: tuple[Square, ...]


class Grid(NamedTuple):
    """The table, as `_grid.html` draws it."""

    caption: str
    columns: tuple[Face, ...]
    rows: tuple[Row, ...]


def squares(texts: Sequence[object], lights: Sequence[Light] = ()) -> tuple[Square, ...]:
    """A square for each text, in the first light that falls on it."""
    on = {cell: (light.look, light.label) for light in reversed(lights) for cell in light.cells}
    return tuple(Square(str(text), *on.get(cell, ())) for cell, text in enumerate(texts))


def grid(
    dice: Dice, lights: Sequence[Light] = (), texts: Sequence[object] = (), caption: str = ""
) -> Grid:
    """The table of two dice. Its cells hold their sums, unless it is given texts and a caption."""
    first, second = dice
    cells, width = squares(texts or [sum(roll) for roll in rolls(dice)], lights), len(second)
    rows = (Row(face, cells[n * width : (n + 1) * width]) for n, face in enumerate(first))
    caption = caption or _("Las 36 sumas: un dado en las filas y el otro en las columnas")
    return Grid(caption, second, tuple(rows))


def sums_grid(dice: Dice, lit: Collection[int] = (), ringed: Collection[int] = ()) -> Grid:
    """The table of sums, with some of them lit and others ringed."""
    lights = [
        Light(Event.sum_of(*lit).cells(dice), _("iluminada")),
        Light(Event.sum_of(*ringed).cells(dice), _("rodeada"), "ringed"),
    ]
    return grid(dice, lights)
