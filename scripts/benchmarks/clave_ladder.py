"""How hard each rung of Clave Secreta is, by how much its solution makes one look at."""

from itertools import pairwise
from random import Random
from statistics import mean

from claveseccreta.solver import riddles
from scripts.benchmarks.report import figure, heading

EACH = 300


def run() -> None:
    """Find each rung's mean effort, and the step up to it."""
    heading(f"Clave Secreta's ladder: the effort of {EACH} riddles a rung")
    efforts = [
        mean(riddles.make(level, Random(seed)).effort for seed in range(EACH))
        for level in riddles.RUNGS
    ]
    figure("Rung 1", efforts[0])
    for rung, (below, above) in enumerate(pairwise(efforts), 2):
        figure(f"Rung {rung}", above)
        figure("  / the rung below", above / below, at_most=1.5)
