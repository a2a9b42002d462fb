"""The rules of reasoning. Each takes one form: at most so many of these facts are true.

Once that many are known, the rest are false. If more are, something supposed was wrong.
"""

from collections.abc import Iterator
from enum import IntEnum, StrEnum, auto
from functools import cache
from itertools import combinations
from typing import NamedTuple

from claveseccreta.rules import Clue
from claveseccreta.solver.riddles.facts import Fact, Facts, opposites, pack
from claveseccreta.solver.riddles.rows import Rows


class Reasoning(IntEnum):
    """The kinds of rule, from the simplest."""

    ONE_ROW = 1
    COMPARISON = 2
    SUPPOSITION = 3


class Rule(StrEnum):
    """Why a step holds, simplest first. What is full takes no more, and what is short, all."""

    GREEN = auto()
    RED = auto()
    YELLOW = auto()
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


def limits_of(rows: Rows, reasoning: Reasoning) -> list[Limit]:
    """All that the rows tell to someone who reasons that far, from the simplest."""
    of_each_row = _of_colors(rows) if rows[0].colors else _of_counts(rows)
    limits = [*_of_any_key(len(rows[0].digits), rows[0].keypad), *of_each_row]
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
def _of_any_key(size: int, keypad: str) -> list[Limit]:
    """What is true of every key that a keypad can write."""
    limits = _exactly(size, _held(keypad), Rule.KEY_FULL, Rule.KEY_SHORT)
    if "0" in keypad:
        limits.append(Limit(_placed("0"), 0, Rule.LEADING_ZERO))
    for digit in keypad:
        nowhere = pack(Fact(digit, place, False) for place in range(size))
        limits.append(Limit(_held(digit) | nowhere, size, Rule.LAST_PLACE))
    for place in range(size):
        empty = pack(Fact(digit, place, False) for digit in keypad)
        limits.append(Limit(empty, len(keypad) - 1, Rule.LAST_DIGIT))
    return limits


def _of_colors(rows: Rows) -> Iterator[Limit]:
    """What each colour of each row tells outright: nothing to the contrary is true."""
    for index, row in enumerate(rows):
        told: dict[Rule, list[Fact]] = {Rule.GREEN: [], Rule.RED: [], Rule.YELLOW: []}
        for place, (digit, clue) in enumerate(zip(row.digits, row.colors, strict=True)):
            if clue == Clue.HIT:
                told[Rule.GREEN].append(Fact(digit, place))
            elif clue == Clue.MISS:
                told[Rule.RED].append(Fact(digit, holds=False))
            else:
                told[Rule.YELLOW] += [Fact(digit), Fact(digit, place, False)]
        for rule, facts in told.items():
            yield Limit(opposites(pack(facts)), 0, rule, (index,))


def _of_counts(rows: Rows) -> Iterator[Limit]:
    """What the counts of each row tell by themselves."""
    for index, row in enumerate(rows):
        digits, hits, presents = row.digits, row.hits, row.presents
        held = hits + presents
        yield from _exactly(held, _held(digits), Rule.DIGITS_FULL, Rule.DIGITS_SHORT, index)
        yield from _exactly(hits, _placed(digits), Rule.HITS_FULL, Rule.HITS_SHORT, index)
        if hits and not presents:
            for place, digit in enumerate(digits):
                elsewhere = pack([Fact(digit), Fact(digit, place, False)])
                yield Limit(elsewhere, 1, Rule.NO_PRESENTS, (index,))


def _of_comparisons(rows: Rows) -> Iterator[Limit]:
    """What is left of one row when another is taken from it, and of the key when rows are."""
    size, any_digit = len(rows[0].digits), _held(rows[0].keypad)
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
