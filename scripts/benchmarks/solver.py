"""The Clave Secreta solver: how well it plays, and what it costs in CPU and memory."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import permutations
from pathlib import Path
from random import Random
from statistics import mean
from string import digits as DIGITS

from claveseccreta.rules import (
    ALLOWED_ATTEMPTS,
    ALLOWED_DIGITS,
    Clues,
    History,
    Mode,
    clues_for,
    new_secret,
)
from claveseccreta.solver import suggest
from scripts.benchmarks.machine import openspiel_mean, timed
from scripts.benchmarks.report import figure, heading, percentile

GAMES_EACH = 30
MOST_ROWS = max(ALLOWED_ATTEMPTS)

# Run in a new process, because this one has already loaded the solver. One guess repeated
# keeps the most keys alive through the longest review.
MEMORY_PROBE = """
import psutil
from claveseccreta.rules import ALLOWED_ATTEMPTS, ALLOWED_DIGITS, clues_for
before = psutil.Process().memory_info().rss
from claveseccreta.solver import review
for mode, sizes in ALLOWED_DIGITS.items():
    for digits in sizes:
        secret, guess = "9876543210"[:digits], "1234567890"[:digits]
        review(digits, mode, [(guess, clues_for(secret, guess, mode))] * max(ALLOWED_ATTEMPTS))
print(psutil.Process().memory_info().rss - before)
"""


def attempts_needed(secrets: list[str], mode: Mode, history: History) -> Iterator[int]:
    """The attempts that the solver takes on each secret, with each history solved once."""
    guess = suggest(len(secrets[0]), mode, history)
    branches: dict[Clues, list[str]] = defaultdict(list)
    for secret in secrets:
        if secret == guess:
            yield len(history) + 1
        else:
            branches[clues_for(secret, guess, mode)].append(secret)
    for clues, branch in branches.items():
        yield from attempts_needed(branch, mode, [*history, (guess, clues)])


def report_strength(digits: int, mode: Mode, mean_target: float, worst_target: int) -> None:
    """Print how the solver does against every secret of one game."""
    secrets = ["".join(key) for key in permutations(DIGITS, digits) if key[0] != "0"]
    attempts = list(attempts_needed(secrets, mode, []))
    game = f"{digits} digits, {mode}, {len(attempts):,} secrets"
    figure(f"{game}: mean attempts", mean(attempts), at_most=mean_target)
    figure(f"{game}: worst", max(attempts), at_most=worst_target)


def game_seconds(digits: int, mode: Mode, heeded: bool, rng: Random) -> Iterator[float]:
    """The CPU of a suggestion at each row of a game whose player follows all or none."""
    secret = new_secret(digits, rng)
    history: list[tuple[str, Clues]] = []
    for _ in range(MOST_ROWS):
        suggestion, seconds = timed(partial(suggest, digits, mode, history))
        yield seconds
        guess = suggestion if heeded else careless_guess(digits, history, rng)
        if guess == secret:
            return
        history.append((guess, clues_for(secret, guess, mode)))


def careless_guess(digits: int, history: History, rng: Random) -> str:
    """A guess that ignores the clues: as often an earlier one again as a random one."""
    if history and rng.random() < 0.5:
        return rng.choice(history)[0]
    return "".join(rng.sample(DIGITS, digits))


def report_speed(digits: int, mode: Mode) -> None:
    """Print a suggestion's p99 in solver-led or in careless games, whichever is slower."""
    rng = Random(0)
    timings = [
        [seconds for _ in range(GAMES_EACH) for seconds in game_seconds(digits, mode, heeded, rng)]
        for heeded in (True, False)
    ]
    p99 = max(percentile(seconds, 99) for seconds in timings)
    label = f"{digits} digits, {mode}: p99 of {p99 * 1000:.1f} ms"
    figure(label, p99 / openspiel_mean(), "×", at_most=1)


def added_megabytes() -> float:
    """How much a new process grows by loading the solver and using it at every size."""
    output = subprocess.check_output(
        [sys.executable, "-c", MEMORY_PROBE], cwd=Path(__file__).parents[2]
    )
    return int(output) / 1e6


def run() -> None:
    """Print every figure of the solver beside its target."""
    heading("Clave Secreta solver, following its own suggestions")
    report_strength(5, Mode.COLORS, mean_target=3.86, worst_target=6)
    report_strength(4, Mode.COUNTS, mean_target=5.27, worst_target=8)

    heading("A suggestion's CPU, as a ratio to the mean OpenSpiel move")
    figure("Mean OpenSpiel move", openspiel_mean() * 1000, "ms")
    for mode, sizes in ALLOWED_DIGITS.items():
        for digits in sizes:
            report_speed(digits, mode)

    heading("The solver's memory")
    figure("Added to a process, every size used", added_megabytes(), "MB", at_most=40)
