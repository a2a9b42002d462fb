"""How hard each rung of Dados is, by the work in its solution, and what its engine costs."""

import time
from itertools import pairwise
from random import Random
from statistics import mean

from dados import solver
from dados.solver import problems
from scripts.benchmarks.report import figure, heading

EACH = 300


def run() -> None:
    """Solve a first pair of dice, then find each rung's mean work and the step up to it."""
    heading(f"Dados: solving a pair of dice, and the work of {EACH} problems a rung")
    # The most sums that a race has, and two placings that cover them all.
    dice, placings = solver.ORDINARY_PAIR, ((2, 3, 4, 5, 6, 7), (8, 8, 9, 10, 11, 12))
    figure("The best placing", _milliseconds(solver.best_placing, dice), "ms")
    figure("The odds of two spread placings", _milliseconds(solver.odds, dice, *placings), "ms")
    works = [
        mean(problems.work(problems.make(rung, Random(seed)).question) for seed in range(EACH))
        for rung in problems.RUNGS
    ]
    figure("Rung 1", works[0])
    for rung, (below, above) in enumerate(pairwise(works), 2):
        figure(f"Rung {rung}", above)
        figure("  / the rung below", above / below)


def _milliseconds(function, *arguments) -> float:
    """The CPU time of one call."""
    started = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - started)
