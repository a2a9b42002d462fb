"""Whether Progreso and Informes say no more of simulated pupils than is true."""

from random import Random
from statistics import mean
from typing import NamedTuple

from config.problems.climbing import Standing
from config.progress.evidence import Trend, mastered, trend
from scripts.benchmarks.climbing import MODELS, VARIANTS, Model
from scripts.benchmarks.report import figure, heading

PUPILS, LENGTHS, GAIN = 1000, (20, 40, 80, 200), 2
KINDS = MODELS | VARIANTS | {"rungs half as steep": Model(steepness=0.5)}


class Findings(NamedTuple):
    """The shares of pupils called improved, and said to master a rung that they mostly miss."""

    improved: float
    flattered: float


def simulate(model: Model, problems: int, gain: int, pupils: int, rng: Random) -> Findings:
    """Let pupils of every level begin at the bottom, and gain so many rungs halfway through."""
    improved, flattered = [], []
    for _ in range(pupils):
        level = rng.uniform(1, (model.best or model.rungs) - gain)
        standing, results = Standing(), []
        for count in range(problems):
            if count == problems // 2:
                level += gain
            is_unaided = rng.random() < model.chance(level, standing.rung)
            results.append((standing.rung, is_unaided))
            standing = standing.after(standing.rung, is_unaided, model.rungs)
        improved.append(trend(results, model.rungs) == Trend.UP)
        flattered.append(any(model.chance(level, rung) < 0.5 for rung in mastered(results)))
    return Findings(mean(improved), mean(flattered))


def run() -> None:
    """Simulate pupils who never change, and then pupils who do."""
    heading(f"{PUPILS} simulated pupils, at the worst of {LENGTHS} problems")
    for name, model in KINDS.items():
        found = [simulate(model, length, 0, PUPILS, Random(0)) for length in LENGTHS]
        improved, flattered = (100 * max(shares) for shares in zip(*found, strict=True))
        figure(f"{name}: unchanged, called improved", improved, "%", at_most=10)
        figure(f"{name}: said to master what they mostly miss", flattered, "%")
    heading(f"Pupils who gain {GAIN} rungs")
    for length in LENGTHS:
        seen = simulate(Model(), length, GAIN, PUPILS, Random(0)).improved
        figure(f"called improved after {length} problems", 100 * seen, "%")
