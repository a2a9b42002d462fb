"""How hard each rung of Tres en raya is, for a simulated player who overlooks lines."""

from itertools import pairwise
from math import exp
from random import Random
from statistics import mean

from scripts.benchmarks.report import figure, heading
from tresenraya.machine import problems, search
from tresenraya.machine.blocking import potential
from tresenraya.machine.position import Gaps, Position, finishers
from tresenraya.rules import Cell

EACH = 400
AIM = 0.75
MOST_GLANCES = 512


def run() -> None:
    """Find the glances that each rung takes, and how those do on the next."""
    heading(f"Tres en raya's ladder: {EACH} problems a rung, for a simulated player")
    samples = [sample(level) for level in problems.RUNGS]
    needs = [glances_needed(one) for one in samples]
    for rung, glances in enumerate(needs, 1):
        figure(f"Rung {rung}, glances to solve three in four", glances)
    for rung, (below, above) in enumerate(pairwise(needs), 2):
        figure(f"Rung {rung}, glances of the rung below / its own", below / above, at_most=1)
        missed = 1 - success(samples[rung - 1], below)
        figure("  share missed with those of the rung below", missed, at_most=0.5)


def sample(level: int) -> list[problems.Problem]:
    """Always the same problems of a level."""
    return [problems.make(level, Random(seed)) for seed in range(EACH)]


def glances_needed(sample: list[problems.Problem]) -> float:
    """With how many glances the player solves three in four, by halving their range."""
    few, many = 1.0, float(MOST_GLANCES)
    while many / few > 1.01:
        middle = (few * many) ** 0.5
        few, many = (middle, many) if success(sample, middle) < AIM else (few, middle)
    return many


def success(sample: list[problems.Problem], glances: float) -> float:
    """The share of first moves that are right."""
    rng = Random(0)
    return mean(chance(problem, glances, rng) for problem in sample * 3)


def chance(problem: problems.Problem, glances: float, rng: Random) -> float:
    """The chance of the right move after some glances at open lines, the fuller ones oftener."""
    position = Position.of(problem.after())
    sides = position.gaps()
    # The board must be read again for each turn that is imagined.
    rate = glances / problem.turns / sum(map(potential, sides))
    own, rival = (
        tuple(gap for gap in gaps if rng.random() > exp(-rate * potential([gap]))) for gaps in sides
    )
    cells = best_cells(own, rival, position.empty_cells(), problem.turns)
    return (problem.solution[0] in cells) / len(cells)


def best_cells(own: Gaps, rival: Gaps, free: list[Cell], turns: int) -> list[Cell]:
    """The best moves if these were the only lines, looking so many turns ahead."""
    if urgent := finishers(own) or finishers(rival):
        return list(urgent)
    after = {
        cell: (
            tuple(gap & ~(1 << cell) for gap in own),
            tuple(gap for gap in rival if not gap >> cell & 1),
        )
        for cell in free
    }
    for left in range(1, turns):
        if wins := [
            cell
            for cell, (mine, theirs) in after.items()
            if not search.can_resist(within(mine, left), theirs, left)
        ]:
            return wins
    holds = [
        cell
        for cell, (mine, theirs) in after.items()
        if not search.can_force(within(theirs, turns), mine, turns)
    ]
    return holds or free


def within(gaps: Gaps, turns: int) -> Gaps:
    """The gaps that can be filled in so many turns."""
    return tuple(gap for gap in gaps if gap.bit_count() <= turns)
