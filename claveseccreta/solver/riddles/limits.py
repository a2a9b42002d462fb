"""The rules of reasoning. Each takes one form: at most so many of these facts are true.

Once that many are known, the rest are false. If more are, something supposed was wrong.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum, auto
from functools import cache
from itertools import combinations
from string import digits as DIGITS
from typing import NamedTuple

from claveseccreta.solver.riddles.facts import Fact, Facts, Row, opposites, pack


class Reasoning(IntEnum):
    """The kinds of rule, from the simplest."""

    ONE_ROW = 1
    COMPARISON = 2
    SUPPOSITION = 3


class Rule(StrEnum):
    """Why a step holds, simplest first. What is full takes no more, and what is short, all."""

    DIGITS_FULL = auto()
    DIGITS_SHORT = auto()
    HITS_FULL = auto()
    HITS_SHORT = auto()
    NO_PRESENTS = auto()
    LEADING_ZERO = auto()
    LAST_PLACE = auto()
    KEY_FULL = auto()
    KEY_SHORT = auto()
    LAST_DIGIT = auto()
    OUTSIDE = auto()
    DIGITS_DIFFER = auto()
    HITS_DIFFER = auto()
    SUPPOSITION = auto()

    @property
    def reasoning(self) -> Reasoning:
        """The kind of rule that it is."""
        if self in (Rule.OUTSIDE, Rule.DIGITS_DIFFER, Rule.HITS_DIFFER):
            return Reasoning.COMPARISON
        return Reasoning.SUPPOSITION if self == Rule.SUPPOSITION else Reasoning.ONE_ROW


_SIMPLICITY = {rule: index for index, rule in enumerate(Rule)}


class Limit(NamedTuple):
    """At most so many of these facts are true, by a rule applied to some rows, counted from 0."""

    facts: Facts
    most: int
    rule: Rule
    rows: tuple[int, ...] = ()


def limits_of(rows: Sequence[Row], reasoning: Reasoning) -> list[Limit]:
    """All that the rows tell to someone who reasons that far, from the simplest."""
    limits = [*_of_any_key(len(rows[0].digits)), *_of_each_row(rows)]
    if reasoning >= Reasoning.COMPARISON:
        limits += _of_comparisons(rows)
    return sorted(limits, key=lambda limit: (_SIMPLICITY[limit.rule], limit.most))


def _exactly(total: int, facts: Facts, full: Rule, short: Rule, *rows: int) -> list[Limit]:
    """That so many facts are true: no more are true, and no more than the rest are false."""
    return [
        Limit(facts, total, full, rows),
        Limit(opposites(facts), facts.bit_count() - total, short, rows),
    ]


def _held(digits: str) -> Facts:
    """That each of these digits is in the key."""
    return pack(map(Fact, digits))


def _placed(digits: str) -> Facts:
    """That each of these digits is where it stands."""
    return pack(Fact(digit, place) for place, digit in enumerate(digits))


@cache
def _of_any_key(size: int) -> list[Limit]:
    """What is true of every key."""
    limits = _exactly(size, _held(DIGITS), Rule.KEY_FULL, Rule.KEY_SHORT)
    limits.append(Limit(_placed("0"), 0, Rule.LEADING_ZERO))
    for digit in DIGITS:
        nowhere = pack(Fact(digit, place, False) for place in range(size))
        limits.append(Limit(_held(digit) | nowhere, size, Rule.LAST_PLACE))
    for place in range(size):
        empty = pack(Fact(digit, place, False) for digit in DIGITS)
        limits.append(Limit(empty, len(DIGITS) - 1, Rule.LAST_DIGIT))
    return limits


def _of_each_row(rows: Sequence[Row]) -> Iterator[Limit]:
    """What each row tells by itself."""
    for index, (digits, hits, presents) in enumerate(rows):
        held = hits + presents
        yield from _exactly(held, _held(digits), Rule.DIGITS_FULL, Rule.DIGITS_SHORT, index)
        yield from _exactly(hits, _placed(digits), Rule.HITS_FULL, Rule.HITS_SHORT, index)
        if hits and not presents:
            for place, digit in enumerate(digits):
                elsewhere = pack([Fact(digit), Fact(digit, place, False)])
                yield Limit(elsewhere, 1, Rule.NO_PRESENTS, (index,))


def _of_comparisons(rows: Sequence[Row]) -> Iterator[Limit]:
    """What is left of one row when another is taken from it, and of the key when rows are."""
    size, any_digit = len(rows[0].digits), _held(DIGITS)
    held = [(_held(row.digits), row.hits + row.presents) for row in rows]
    placed = [(_placed(row.digits), row.hits) for row in rows]
    for index, (facts, total) in enumerate(held):
        yield from _exactly(size - total, any_digit ^ facts, Rule.OUTSIDE, Rule.OUTSIDE, index)
    for pair in combinations(range(len(rows)), 2):
        for sums, rule in (held, Rule.DIGITS_DIFFER), (placed, Rule.HITS_DIFFER):
            (one, its), (other, others) = sums[pair[0]], sums[pair[1]]
            if one & other:
                lost = other & ~one
                difference = one & ~other | opposites(lost)
                yield from _exactly(its - others + lost.bit_count(), difference, rule, rule, *pair)
            elif sums is held:
                rest = any_digit ^ one ^ other
                yield from _exactly(size - its - others, rest, Rule.OUTSIDE, Rule.OUTSIDE, *pair)
