"""How each level of the machine places its counters."""

from enum import StrEnum
from random import Random

from dados.solver.dice import Dice, ways
from dados.solver.race import COUNTERS, Placing, best_placing


class Level(StrEnum):
    """How well the machine plays."""

    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


def choose_placing(dice: Dice, level: Level | str, rng: Random) -> Placing:
    """The machine's placing at this level. It never sees anybody else's."""
    cells = ways(dice)
    match Level(level):
        case Level.EASY:
            # It believes that all sums are equally likely.
            return tuple(sorted(rng.choices(list(cells), k=COUNTERS)))
        case Level.MEDIUM:
            # It favours the likely sums, but takes no care over how many it piles on each.
            weights = [count**2 for count in cells.values()]
            return tuple(sorted(rng.choices(list(cells), weights, k=COUNTERS)))
        case Level.PERFECT:
            return best_placing(dice)
