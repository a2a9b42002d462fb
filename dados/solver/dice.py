"""One or two dice with any six faces, and the sums that they give."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from random import Random

from dados.rules import FACES, Face

Die = tuple[Face, ...]
Dice = tuple[Die, ...]
Roll = tuple[Face, ...]

ORDINARY: Die = tuple(FACES)
ORDINARY_PAIR: Dice = (ORDINARY, ORDINARY)


def as_dice(faces: Iterable[Iterable[Face]]) -> Dice:
    """The dice that some lists of faces stand for, as JSON holds them."""
    dice = tuple(map(tuple, faces))
    if len(dice) not in (1, 2) or any(len(die) != len(FACES) for die in dice):
        raise ValueError("There must be one or two dice, of six faces each")
    return dice


def rolls(dice: Dice) -> list[Roll]:
    """The table, row by row: every way to land, all equally likely. A row is a first die's face."""
    return list(product(*dice))


def ways(dice: Dice) -> dict[int, int]:
    """How many cells of the table give each possible sum, from the lowest sum up."""
    return dict(sorted(Counter(map(sum, rolls(dice))).items()))


def chances(dice: Dice) -> dict[int, Fraction]:
    """How likely each possible sum is."""
    cells = len(rolls(dice))
    return {total: Fraction(count, cells) for total, count in ways(dice).items()}


def likeliest(dice: Dice) -> list[int]:
    """The sums that no other is likelier than."""
    counts = ways(dice)
    most = max(counts.values())
    return [total for total, count in counts.items() if count == most]


def prediction_points(dice: Dice, total: int) -> int:
    """Out of 10, how likely a sum is beside the likeliest. If no sum is wrong, none scores."""
    counts = ways(dice)
    most = max(counts.values())
    return 0 if min(counts.values()) == most else round(Fraction(10 * counts.get(total, 0), most))


def throw(dice: Dice, rng: Random) -> Roll:
    """One throw of the dice."""
    return tuple(rng.choice(die) for die in dice)
