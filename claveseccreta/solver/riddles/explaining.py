"""A solution as it is told: only the steps that the key needs, each citing earlier ones."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from claveseccreta.solver.riddles.deducing import Deduction, deduce
from claveseccreta.solver.riddles.facts import (
    Fact,
    Facts,
    implied,
    opposites,
    pack,
    singles,
    unpack,
    with_implied,
)
from claveseccreta.solver.riddles.limits import Reasoning, Rule
from claveseccreta.solver.riddles.rows import Rows


class Step(NamedTuple):
    """A rule, the rows that it uses, the facts that earlier steps gave it, and those that it gives.

    A supposition supposes the opposite of what it gives. Its `chain` is what would follow, and ends
    with the rule that would be broken, which gives nothing.
    """

    rule: Rule
    rows: tuple[int, ...]
    needs: tuple[Fact, ...]
    gives: tuple[Fact, ...]
    chain: tuple["Step", ...] = ()


def explain(rows: Rows, reasoning: Reasoning) -> tuple[Step, ...]:
    """The steps from the rows to the key, or none if that much reasoning does not reach it."""
    kept, places = deduce(rows, reasoning) or ([], 0)
    for index in reversed(range(len(kept))):
        if _reaches(places, without := kept[:index] + kept[index + 1 :]):
            kept = without
    return _told(kept, [])


def _reaches(goal: Facts, deductions: Iterable[Deduction]) -> bool:
    """Whether each deduction has what it needs from those before, and they tell all the goal."""
    known = 0
    for deduction in deductions:
        if deduction.needs & ~known:
            return False
        known |= with_implied(deduction.gives)
    return not goal & ~known


def _told(deductions: Iterable[Deduction], said: Sequence[Facts]) -> tuple[Step, ...]:
    """Deductions as steps, which repeat nothing and cite facts in the words that gave them."""
    steps, said = [], list(said)
    for rule, rows, needs, gives, chain in deductions:
        cited = {_cause(need, said) for need in singles(needs)}
        new = gives & ~with_implied(sum(said))
        links = _told(chain, [*said, opposites(gives)]) if chain else ()
        steps.append(Step(rule, rows, unpack(sum(cited)), unpack(new), links))
        said += singles(new)
    return tuple(steps)


def _cause(need: Facts, said: Sequence[Facts]) -> Facts:
    """The fact that was said and implies another: a digit's place if there is one, or the first."""
    causes = [fact for fact in said if implied(fact) & need]
    return next((cause for cause in causes if unpack(cause)[0].is_placing), causes[0])


def still_needed(steps: Sequence[Step], known: Collection[Fact]) -> list[int]:
    """The indexes of the steps that someone who knows these facts still lacks to reach the key."""
    settled = with_implied(pack(set(known)))
    wanted = {fact for step in steps for fact in step.gives if fact.is_placing}
    needed: list[int] = []
    for index, step in reversed(list(enumerate(steps))):
        if pack(wanted.intersection(step.gives)) & ~settled:
            needed.insert(0, index)
            wanted.update(step.needs)
    return needed
