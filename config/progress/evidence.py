"""What a pupil's results on a ladder allow one to say. It knows nothing of games or of storage."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from math import exp, prod

# The rung of each problem, and whether it was solved unaided, oldest first.
Results = Sequence[tuple[int, bool]]

# A trend compares the first so many problems with the latest so many.
FEWEST, MOST = 10, 40
SURE = 0.93
# Nobody solves every problem, and anybody may guess one.
_SLIPS, _GUESSES = 0.07, 0.15
# An idea is mastered with so many solves, if they are this share of the latest that bear on it.
_SOLVES, _SHARE, _LATEST = 3, 0.75, 12


class Trend(StrEnum):
    """How a pupil's latest problems compare with their first."""

    EARLY = "early"
    UP = "up"
    UNCLEAR = "unclear"
    DOWN = "down"


def trend(results: Results, top: int) -> Trend:
    """Whether the pupil has changed.

    Rungs alone would mislead: everyone rises from the bottom to what they already knew, and a host
    can move them. So it compares the levels that best explain what was solved and what was missed.
    """
    if (count := min(len(results) // 2, MOST)) < FEWEST:
        return Trend.EARLY
    before, now = _levels(results[:count], top), _levels(results[-count:], top)
    if _is_above(now, before):
        return Trend.UP
    return Trend.DOWN if _is_above(before, now) else Trend.UNCLEAR


def _levels(results: Results, top: int) -> list[float]:
    """How likely each level is, by half rungs, from two below the ladder to two above it."""
    tally = Counter(results).items()
    weights = [
        prod(_chance(half / 2, *result) ** times for result, times in tally)
        for half in range(-2, 2 * top + 5)
    ]
    total = sum(weights)
    return [weight / total for weight in weights]


def _chance(level: float, rung: int, is_unaided: bool) -> float:
    """The chance of a result. On the rung of their level, a pupil solves about three in four."""
    solves = _GUESSES + (1 - _SLIPS - _GUESSES) / (1 + exp(rung - level - 1))
    return solves if is_unaided else 1 - solves


def _is_above(one: list[float], other: list[float]) -> bool:
    """Whether it is safe to say that one level is higher than another."""
    return sum(chance * sum(other[:level]) for level, chance in enumerate(one)) >= SURE


def mastered(results: Results) -> list[int]:
    """The rungs that the pupil has shown that they can do, from the bottom."""
    solved = sorted({rung for rung, is_unaided in results if is_unaided})
    return [rung for rung in solved if _holds(results, rung)]


def _holds(results: Results, rung: int) -> bool:
    """Whether they mostly solve a rung. A harder solve speaks for it, an easier miss against."""
    bearing = [solved for its, solved in results if (its >= rung if solved else its <= rung)]
    latest = bearing[-_LATEST:]
    return sum(latest) >= max(_SOLVES, _SHARE * len(latest))
