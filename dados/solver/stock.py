"""Pairs of other dice, for which the answer is not always 7."""

from collections.abc import Sequence
from random import Random

from dados.solver.dice import Dice, as_dice, likeliest

# A row for each likeliest sum, from 3 to 11. It leads by three cells or more, so that a class's
# rolls bear it out. Nearly half the time it is not the sum of each die's commonest face.
_FACES = (
    ("111366 222336", "112236 111226", "112255 112224", "112226 111245"),
    ("112233 113366", "222355 112224", "111335 223336", "112224 223335"),
    ("123335 222566", "133444 111246", "333446 112266", "113444 114466"),
    ("123444 222334", "114446 222345", "111344 222455", "114466 122555"),
    ("112355 122566", "113444 113336", "114446 133344", "112224 145566"),
    ("333466 234455", "244566 222334", "223336 115556", "123666 122244"),
    ("344666 133555", "135566 133344", "133444 115556", "233344 115666"),
    ("115566 244455", "455566 124555", "255666 144455", "144555 455666"),
    ("355666 113555", "115556 145666", "355666 255566", "355566 355666"),
)
STOCK = tuple(as_dice(map(int, die) for die in pair.split()) for row in _FACES for pair in row)

# An answer does not come back within so many rounds.
REST = 3


def next_pair(earlier: Sequence[Dice], rng: Random) -> Dice:
    """A pair to follow these, the latest last: with another answer, and if possible a new one."""
    resting = [likeliest(dice) for dice in earlier[-REST:]]
    allowed = [pair for pair in STOCK if likeliest(pair) not in resting]
    return rng.choice([pair for pair in allowed if pair not in earlier] or allowed)
