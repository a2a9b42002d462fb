"""The race of sums, solved exactly: each roll takes one of a player's counters off its sum."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from dados.solver.dice import Dice, rolls, ways

# The sum under each counter, in rising order.
Placing = tuple[int, ...]
# The cells that give a sum, and the counters on it. Which sum it is plays no part.
Pile = tuple[int, int]
# The same, with a rival's counters too.
SharedPile = tuple[int, int, int]

COUNTERS = 6
TABLE_SIZE = 2**14

# Each counter that comes off divides a value by some number of cells, 36 at most. Counted in these
# parts, every value of a race for two is a whole number, which is much quicker than a fraction.
_PARTS: int = lcm(*range(1, 37)) ** (2 * COUNTERS)


class Odds(NamedTuple):
    """The chances of clearing one's counters before a rival, on the same roll, and after."""

    win: Fraction
    tie: Fraction
    lose: Fraction


def left(placing: Iterable[int], sums: Iterable[int]) -> Placing:
    """The counters that remain once these sums have been rolled."""
    return tuple(sorted((Counter(placing) - Counter(sums)).elements()))


def expected_rolls(dice: Dice, placing: Sequence[int]) -> Fraction:
    """How many rolls it takes on average to clear these counters."""
    cells = ways(dice)
    piles = sorted((cells[total], count) for total, count in _counted(placing, cells).items())
    return Fraction(len(rolls(dice)) * _wait(tuple(piles)), _PARTS)


@lru_cache(maxsize=256)
def best_placing(dice: Dice) -> Placing:
    """A placing that takes the fewest rolls on average. Others may take just as few."""
    cells = ways(dice)
    ranked = sorted(cells, key=cells.__getitem__, reverse=True)
    # A taller pile never belongs on a less likely sum, so only the piles' heights are to be chosen.
    candidates = (
        tuple(sorted(Counter(dict(zip(ranked, heights, strict=False))).elements()))
        for heights in _partitions(COUNTERS, COUNTERS)
        if len(heights) <= len(ranked)
    )
    return min(candidates, key=lambda placing: expected_rolls(dice, placing))


def odds(dice: Dice, placing: Sequence[int], rival: Sequence[int]) -> Odds:
    """How one placing fares against another on the same rolls."""
    cells = ways(dice)
    own, theirs = _counted(placing, cells), _counted(rival, cells)
    piles = sorted((cells[total], own[total], theirs[total]) for total in own | theirs)
    win, lose = (Fraction(parts, _PARTS) for parts in _duel(tuple(piles)))
    return Odds(win, 1 - win - lose, lose)


def _counted(placing: Sequence[int], possible: Iterable[int]) -> Counter[int]:
    """The counters on each sum, of a placing that can be cleared."""
    if len(placing) > COUNTERS:
        raise ValueError(f"A player has only {COUNTERS} counters")
    if never := set(placing).difference(possible):
        raise ValueError(f"These dice never add up to {min(never)}")
    return Counter(placing)


def _partitions(counters: int, tallest: int) -> Iterator[tuple[int, ...]]:
    """Every way to split counters into piles of at most that height, the taller first."""
    if not counters:
        yield ()
    for height in range(1, min(counters, tallest) + 1):
        for rest in _partitions(counters - height, height):
            yield (height, *rest)


@lru_cache(maxsize=TABLE_SIZE)
def _wait(piles: tuple[Pile, ...]) -> int:
    """The mean time to clear some piles, in parts of the time in which each cell comes up once."""
    if not piles:
        return 0
    later = 0
    for index, (cells, count) in enumerate(piles):
        lowered = [(cells, count - 1)] if count > 1 else []
        later += cells * _wait(tuple(sorted([*piles[:index], *lowered, *piles[index + 1 :]])))
    return (_PARTS + later) // sum(cells for cells, _count in piles)


@lru_cache(maxsize=TABLE_SIZE)
def _duel(piles: tuple[SharedPile, ...]) -> tuple[int, int]:
    """The chances of winning and of losing, in parts. A roll that takes nothing off is skipped."""
    has_own, has_theirs = any(pile[1] for pile in piles), any(pile[2] for pile in piles)
    if not (has_own and has_theirs):
        return _PARTS * has_theirs, _PARTS * has_own
    wins = losses = useful = 0
    for index, (cells, own, theirs) in enumerate(piles):
        lowered = [(cells, max(own - 1, 0), max(theirs - 1, 0))] if own > 1 or theirs > 1 else []
        win, lose = _duel(tuple(sorted([*piles[:index], *lowered, *piles[index + 1 :]])))
        wins, losses, useful = wins + cells * win, losses + cells * lose, useful + cells
    return wins // useful, losses // useful
