"""Applying the rules until the key is known. It works from the rows, and never from the key."""

from collections.abc import Iterable, Iterator, Sequence
from string import digits as DIGITS
from typing import NamedTuple

from claveseccreta.solver.riddles.facts import (
    Fact,
    Facts,
    implied,
    opposites,
    pack,
    singles,
    with_implied,
)
from claveseccreta.solver.riddles.limits import Limit, Reasoning, Rule, limits_of
from claveseccreta.solver.riddles.rows import Rows

# The most consequences between a supposition and its failure, so that it can be held in mind.
LONGEST_CHAIN = 3


class Deduction(NamedTuple):
    """Facts that follow from others. A supposition's chain ends in one that gives nothing."""

    rule: Rule
    rows: tuple[int, ...]
    needs: Facts
    gives: Facts
    chain: tuple["Deduction", ...] = ()


def deduce(rows: Rows, reasoning: Reasoning) -> tuple[list[Deduction], Facts] | None:
    """Deductions, each by the simplest rule that tells something new, and the key's places.

    None if that much reasoning does not reach the key.
    """
    size, limits = len(rows[0].digits), limits_of(rows, reasoning)
    places = pack(Fact(digit, place) for digit in DIGITS for place in range(size))
    known, made = 0, []
    while (known & places).bit_count() < size:
        deduction = next(_consequences(limits, known), None)
        if not deduction and reasoning == Reasoning.SUPPOSITION:
            deduction = _shortest_supposition(rows, limits, known)
        if not (deduction and deduction.gives):
            return None
        made.append(deduction)
        known |= with_implied(deduction.gives)
    return made, known & places


def _consequences(limits: Iterable[Limit], known: Facts) -> Iterator[Deduction]:
    """What each limit adds to what is known. One that is broken gives nothing."""
    settled = known | opposites(known)
    for facts, most, rule, rows in limits:
        count = (facts & known).bit_count()
        if count > most:
            yield Deduction(rule, rows, sum(list(singles(facts & known))[: most + 1]), 0)
        elif count == most and facts & ~settled:
            yield Deduction(rule, rows, facts & known, opposites(facts & ~known))


def _shortest_supposition(rows: Rows, limits: Sequence[Limit], known: Facts) -> Deduction | None:
    """Of the suppositions that fail by the rules of one row, the one that fails soonest."""
    unsettled = ~(known | opposites(known))
    simple = [
        limit
        for limit in limits
        if limit.rule.reasoning == Reasoning.ONE_ROW
        and (limit.facts & ~opposites(known)).bit_count() > limit.most
    ]
    tiles = {Fact(digit, place) for row in rows for place, digit in enumerate(row.digits)}
    doubts = pack([*map(Fact, rows[0].keypad), *tiles]) & unsettled
    best, longest = None, LONGEST_CHAIN
    for doubt in singles(doubts):
        for supposed in doubt, opposites(doubt):
            if chain := _refutation(simple, known, supposed, longest):
                used = tuple(sorted({row for link in chain for row in link.rows}))
                needs = 0
                for link in chain:
                    needs |= link.needs & known
                best = Deduction(Rule.SUPPOSITION, used, needs, opposites(supposed), chain)
                longest = len(chain) - 2
    return best


def _refutation(
    limits: Sequence[Limit], known: Facts, supposed: Facts, longest: int
) -> tuple[Deduction, ...]:
    """At most so many consequences of a supposition, and then a broken limit. Or else nothing."""
    fresh = implied(supposed)
    known |= fresh
    links: list[tuple[Deduction, Facts]] = []
    for _depth in range(longest + 1):
        # Only a limit that counts a fresh fact can have more to say.
        found = list(_consequences([limit for limit in limits if limit.facts & fresh], known))
        if not found:
            break
        if failures := [failure for failure in found if not failure.gives]:
            chain = min((_leading_to(failure, links) for failure in failures), key=len)
            return chain if len(chain) <= longest + 1 else ()
        fresh = 0
        for link in found:
            # One that an earlier link has contradicted is found broken at the next depth.
            if not opposites(link.gives) & known and (new := with_implied(link.gives) & ~known):
                links.append((link, new))
                known |= new
                fresh |= new
    return ()


def _leading_to(
    failure: Deduction, links: Sequence[tuple[Deduction, Facts]]
) -> tuple[Deduction, ...]:
    """A failure after the links that it relies on, given what each was the first to tell."""
    chain, wanted = [failure], failure.needs
    for link, new in reversed(links):
        if used := new & wanted:
            gives = sum(fact for fact in singles(link.gives) if implied(fact) & used)
            chain.append(link._replace(gives=gives))
            wanted |= link.needs
    return tuple(reversed(chain))
