"""Putting an answer to the test: 360 rolls, beside what was to be expected of them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb
from random import Random
from typing import NamedTuple

from dados.solver.dice import rolls
from dados.solver.problems.questions import ROLLS, Claim, Question

# How often each cell came up, for each of a question's tables.
Trial = Sequence[Sequence[int]]

# A usual count leaves out at most this much chance on each side: 1 trial in 20 in all.
_TAIL = Fraction(1, 40)


class Tally(NamedTuple):
    """How often a claim held, how often it does on average, and the counts that are usual."""

    times: int
    expected: int
    usual: range


def roll_many(question: Question, rng: Random) -> Trial:
    """Roll each table's dice 360 times."""
    trial = []
    for dice in question.tables:
        cells = range(len(rolls(dice)))
        landed = Counter(rng.choices(cells, k=ROLLS))
        trial.append([landed[cell] for cell in cells])
    return trial


def tally(question: Question, claim: Claim, trial: Trial) -> Tally:
    """What a trial says of one claim."""
    landed, cells = trial[question.tables.index(claim.dice)], question.cells(claim)
    expected = ROLLS * len(cells) // len(landed)
    return Tally(sum(landed[cell] for cell in cells), expected, _usual(len(cells), len(landed)))


@cache
def _usual(cells: int, out_of: int) -> range:
    """The middle counts of the binomial distribution, which hold at least 19 trials in 20."""
    misses = out_of - cells
    ways = [comb(ROLLS, hits) * cells**hits * misses ** (ROLLS - hits) for hits in range(ROLLS + 1)]
    tail = _TAIL * out_of**ROLLS
    below, above = (bisect_right(list(accumulate(side)), tail) for side in (ways, ways[::-1]))
    return range(below, ROLLS + 1 - above)
