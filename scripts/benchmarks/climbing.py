"""Whether the rule of the ladders finds the level of simulated players, and keeps them at it."""

from math import exp, log
from random import Random
from statistics import mean
from typing import NamedTuple

from config.problems.climbing import Standing
from scripts.benchmarks.report import figure, heading

PLAYERS, PROBLEMS, PLACED_AFTER = 2000, 60, 10
# A player's level is the rung on which they solve this share unaided.
AT_LEVEL = 0.75


class Model(NamedTuple):
    """A ladder, and how players fare on it."""

    rungs: int = 11
    # By how much each rung lowers the log-odds of knowing how to solve a problem.
    steepness: float = 1.0
    slips: float = 0.05
    guesses: float = 0.1
    # Levels are spread evenly from the bottom rung to this one, or else to the top.
    best: int | None = None

    def chance(self, level: float, rung: int) -> float:
        """The chance that a player of a level solves a problem of a rung unaided."""
        span = 1 - self.slips - self.guesses
        known = (AT_LEVEL - self.guesses) / span
        odds = exp(log(known / (1 - known)) + self.steepness * (level - rung))
        return self.guesses + span * odds / (1 + odds)


# The ladders' two lengths, held to the targets, and then what changes the outcome.
MODELS = {"11 rungs": Model(11), "14 rungs": Model(14)}
VARIANTS = {
    "levels up to rung 5": Model(best=5),
    "no slips": Model(slips=0),
    "twice the slips": Model(slips=0.1),
    "one guess in three is right": Model(guesses=1 / 3),
    "rungs twice as steep": Model(steepness=2),
    "twice as steep, and no slips": Model(steepness=2, slips=0),
}


class Findings(NamedTuple):
    """The share of problems solved unaided, and of players placed within a rung and a half."""

    success: float
    placed: float


def simulate(model: Model, players: int, rng: Random) -> Findings:
    """Let players of every level begin at the bottom, and take what the rule gives them."""
    solved, placed = [], []
    for _ in range(players):
        level, standing = rng.uniform(1, model.best or model.rungs), Standing()
        for count in range(1, PROBLEMS + 1):
            solved.append(rng.random() < model.chance(level, standing.rung))
            standing = standing.after(standing.rung, solved[-1], model.rungs)
            if count == PLACED_AFTER:
                placed.append(abs(standing.rung - level) <= 1.5)
    return Findings(mean(solved), mean(placed))


def run() -> None:
    """Simulate each ladder's length, and then players who differ from the model."""
    heading(f"{PLAYERS} simulated players, {PROBLEMS} problems each")
    for name, model in (MODELS | VARIANTS).items():
        success, placed = (100 * share for share in simulate(model, PLAYERS, Random(0)))
        most = (85, 30, 20) if name in MODELS else (None, None, None)
        figure(f"{name}: solved unaided", success, "%", at_most=most[0])
        figure(f"{name}: missed", 100 - success, "%", at_most=most[1])
        figure(f"{name}: misplaced after {PLACED_AFTER}", 100 - placed, "%", at_most=most[2])
