"""What can be known of a key, and sets of such facts as bits."""

from collections.abc import Iterable, Iterator
from functools import cache
from string import digits as DIGITS
from typing import NamedTuple, Self

MOST_PLACES = 5

Facts = int  # A set of facts: the low half of the bits affirm, and the high half deny.
_HALF = len(DIGITS) * (MOST_PLACES + 1)


class Fact(NamedTuple):
    """That a digit is in the key or, with a place from 0, in that place. Or else that it is not."""

    digit: str
    place: int | None = None
    holds: bool = True

    @property
    def opposite(self) -> Self:
        """The fact that is true when this one is false."""
        return self._replace(holds=not self.holds)

    @property
    def is_placing(self) -> bool:
        """Whether it tells where a digit goes."""
        return self.holds and self.place is not None

    def is_true_of(self, key: str) -> bool:
        """Whether a key bears it out."""
        return (self.digit in (key if self.place is None else key[self.place])) == self.holds


_ALL = [
    Fact(digit, place, holds)
    for holds in (True, False)
    for place in (None, *range(MOST_PLACES))
    for digit in DIGITS
]
_BITS = {fact: 1 << index for index, fact in enumerate(_ALL)}


def pack(facts: Iterable[Fact]) -> Facts:
    """Some distinct facts as bits."""
    return sum(map(_BITS.__getitem__, facts))


def singles(facts: Facts) -> Iterator[Facts]:
    """Each fact of a set, as a set of its own."""
    while facts:
        yield (lowest := facts & -facts)
        facts ^= lowest


def unpack(facts: Facts) -> tuple[Fact, ...]:
    """The facts in a set of bits."""
    return tuple(_ALL[bit.bit_length() - 1] for bit in singles(facts))


def opposites(facts: Facts) -> Facts:
    """The opposite of each fact."""
    return facts >> _HALF | (facts & (1 << _HALF) - 1) << _HALF


@cache
def implied(single: Facts) -> Facts:
    """A fact, with all that goes without saying once it is known."""
    [(digit, place, holds)] = unpack(single)
    nowhere = pack(Fact(digit, other, False) for other in range(MOST_PLACES))
    if place is None:
        return single if holds else single | nowhere
    if not holds:
        return single
    nothing_else = pack(Fact(other, place, False) for other in DIGITS)
    return single | pack([Fact(digit)]) | (nowhere | nothing_else) & ~opposites(single)


def with_implied(facts: Facts) -> Facts:
    """Some facts, with all that goes without saying once they are known."""
    for single in singles(facts):
        facts |= implied(single)
    return facts
