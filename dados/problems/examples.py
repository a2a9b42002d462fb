"""A solved problem in pictures, which stands for the question on the bottom three rungs."""

from typing import NamedTuple

from dados.presenters.grids import Light, Square, squares
from dados.solver import ORDINARY_PAIR, Die, Event, rolls
from dados.solver.problems import Kind, Question


class Line(NamedTuple):
    """What is looked for (faces, or else a sum), where it is found, and how many times."""

    faces: tuple[int, ...]
    total: int | None
    groups: tuple[tuple[Square, ...], ...]
    times: int
    is_right: bool


def example(question: Question) -> list[Line]:
    """Its lines, or none on a rung whose players can read."""
    match question.kind:
        case Kind.WHICH_DIE:
            return [_found((2,), (2, 2, 2, 2, 3, 5), True), _found((2,), (1, 2, 4, 4, 6, 6), False)]
        case Kind.WHICH_FACES:
            die = (1, 1, 1, 1, 3, 5)
            return [_found((1,), die, True), _found((3, 5), die, False)]
        case Kind.SUM_CELLS:
            # Never the sum that is asked about.
            total = 4 if question.claims[0].event == Event.sum_of(3) else 3
            ways = tuple(squares(roll) for roll in rolls(ORDINARY_PAIR) if sum(roll) == total)
            return [Line((), total, ways, len(ways), True)]
    return []


def _found(faces: tuple[int, ...], die: Die, is_right: bool) -> Line:
    """A die with some of its faces lit."""
    cells = Event.sum_of(*faces).cells((die,))
    return Line(faces, None, (squares(die, [Light(cells, "")]),), len(cells), is_right)
