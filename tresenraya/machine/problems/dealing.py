"""Boards on which a given cell has a fair chance of being the answer. The search decides."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, repeat
from random import Random
from typing import NamedTuple

from tresenraya.machine.position import Mask, Position, cells_of, line_masks, mask_of
from tresenraya.machine.problems.levels import Goal, Level
from tresenraya.rules import Cell, default_line

MOVER, RIVAL = 0, 1
# How many boards are dealt by one plan before the next is tried.
TRIES = 15


class Crossing(NamedTuple):
    """Lines of one side through one empty cell, each as the number of marks that it lacks."""

    side: int
    lacking: tuple[int, ...]


# The first crossing is at the answer, and each other one in the line begun before it.
Plan = list[Crossing]

# Where there are several, the last works oftenest, and the others add variety.
_PLANS = {
    (Goal.WIN, 1): [[Crossing(MOVER, (1,))]],
    (Goal.WIN, 2): [[Crossing(MOVER, (2, 2))]],
    (Goal.WIN, 3): [
        [Crossing(MOVER, (3, 3)), Crossing(MOVER, (2,))],
        [Crossing(MOVER, (2, 3))],
        # Two threats win in either order, unless blocking one of them threatens back.
        [Crossing(MOVER, (2, 3)), Crossing(MOVER, (2,)), Crossing(RIVAL, (2,))],
    ],
    (Goal.HOLD, 1): [[Crossing(RIVAL, (1,))]],
    # A fork of two lines can be spoilt in three cells. One of three, only where they cross.
    (Goal.HOLD, 2): [[Crossing(RIVAL, (2, 2, 2))]],
}


def deals(level: Level, cell: Cell, rng: Random) -> Iterator[Position]:
    """Boards without end, each with some lines begun about a cell and other marks at random."""
    *rarer, surest = _PLANS[level.goal, level.turns]
    plans = chain(*(repeat(plan, TRIES) for plan in rarer), repeat(surest))
    return filter(None, (_deal(level, plan, cell, rng) for plan in plans))


def _deal(level: Level, plan: Plan, cell: Cell, rng: Random) -> Position | None:
    """One board, or None if the marks do not fit."""
    size, marks = level.size, rng.choice(level.marks)
    sides, covered = _begin_lines(size, plan, cell, rng)
    movers = marks // 2 - sides[MOVER].bit_count()
    rivals = (marks + 1) // 2 - sides[RIVAL].bit_count()
    if movers < 0 or rivals < 0:
        return None
    to_deal = [MOVER] * movers + [RIVAL] * rivals
    free = cells_of((1 << size**2) - 1 - covered)
    rng.shuffle(to_deal)
    rng.shuffle(free)
    for side in to_deal:
        own, other = sides[side], sides[1 - side]
        # A chance threat would spoil most boards, unless the level asks for one.
        fitting = (one for one in free if level.is_threatened or _is_quiet(size, one, own, other))
        if (chosen := next(fitting, None)) is None:
            return None
        free.remove(chosen)
        sides[side] |= 1 << chosen
    return Position(size, default_line(size), *sides)


def _begin_lines(size: int, plan: Plan, cell: Cell, rng: Random) -> tuple[list[Mask], Mask]:
    """Each side's marks in the lines of a plan, and all the cells of those lines."""
    sides, covered = [0, 0], 1 << cell
    for side, lacking in plan:
        choices = [line for line in _lines_through(size, cell) if line & ~covered]
        rng.shuffle(choices)
        for line, lacks in zip(choices, lacking, strict=False):
            fresh = cells_of(line & ~covered)
            rng.shuffle(fresh)
            wanted = max((line & ~sides[side]).bit_count() - lacks, 0)
            sides[side] |= mask_of(fresh[:wanted])
            covered |= line
            cell = fresh[wanted] if fresh[wanted:] else cell
    return sides, covered


def _is_quiet(size: int, cell: Cell, own: Mask, other: Mask) -> bool:
    """Whether a mark in a cell leaves its side more than one move from a line."""
    open_lines = (line for line in _lines_through(size, cell) if not line & other)
    return all((line & ~own).bit_count() > 2 for line in open_lines)


@cache
def _lines_through(size: int, cell: Cell) -> list[Mask]:
    """The lines that cross a cell."""
    return [line for line in line_masks(size, default_line(size)) if line >> cell & 1]
