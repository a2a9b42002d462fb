"""Making a problem whose options, by their looks, tell nothing of which is right."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, count, permutations
from random import Random
from typing import Any

from dados.solver.problems.problem import Option, Problem
from dados.solver.problems.questions import SAME, Claim, Question
from dados.solver.problems.rungs import RUNGS, Rung

# So many draws hold out for a new question. A small rung may have none left, so from then on the
# earlier ones are forgotten one by one, the oldest first.
PATIENCE = 200
DRAWS_TO_FORGET = 4


def make(number: int, rng: Random, avoid: Iterable[Sequence[Any]] = ()) -> Problem:
    """A problem of that rung, unlike some stored ones: in its question, or else in its options."""
    rung, earlier = RUNGS[number], [Problem.load(data) for data in avoid]
    # Problems that look alike are gathered until each option, by size, is right in one of them.
    alike = defaultdict[Hashable, dict[int, Problem]](dict)
    found: dict[int, Problem] = {}
    candidates = _candidates(rung, rng, [problem.question for problem in earlier])
    while len(found) < rung.options:
        problem = next(candidates)
        found = alike[_look(problem)]
        found.setdefault(problem.right, problem)
    question, options = rng.choice(list(found.values()))
    orders = [Problem(question, order) for order in permutations(options)]
    return rng.choice([problem for problem in orders if problem not in earlier] or orders)


def _candidates(rung: Rung, rng: Random, asked: Sequence[Question]) -> Iterator[Problem]:
    """Problems without end, each with its options in order of size."""
    for draws in count():
        question = rung.draw(rng)
        if question in asked[max(draws - PATIENCE, 0) // DRAWS_TO_FORGET :]:
            continue
        right = Option(question.answer)
        offers = list(combinations(_wrong_options(rung, question, right), rung.options - 1))
        for offer in rng.sample(offers, len(offers)):
            yield Problem(question, tuple(sorted([right, *offer], key=partial(_size, question))))


def _wrong_options(rung: Rung, question: Question, right: Option) -> list[Option]:
    """Each wrong answer that one of the rung's misconceptions gives."""
    # Nobody would pick a count of 0, and two options leave no room for "the same".
    unfit = {0} if not question.is_comparison else {SAME} if rung.options == 2 else set()
    options = {right.answer: right}
    for misconception in rung.misconceptions:
        answer = misconception.answer(question)
        options.setdefault(answer, Option(answer, misconception))
    if right.answer in unfit:
        return []
    return [option for option in options.values() if option.mistake and option.answer not in unfit]


def _size(question: Question, option: Option) -> tuple[int, ...]:
    """What an option shows, from its largest number down. "The same" shows no number."""
    if not question.is_comparison:
        return (option.answer,)
    if option.answer == SAME:
        return ()
    return tuple(sorted(question.shown(question.claims[option.answer]), reverse=True))


def _look(problem: Problem) -> Hashable:
    """How the options compare in all that shows without working anything out."""
    question, options = problem
    if not question.is_comparison:
        return tuple(len(str(option.answer)) for option in options)
    smaller, larger = (_traits(question, question.claims[one.answer]) for one in options[-2:])
    return tuple((one > other) - (one < other) for one, other in zip(smaller, larger, strict=True))


def _traits(question: Question, claim: Claim) -> tuple[int, ...]:
    """How large a claim's option looks, how long, and how lucky of late."""
    numbers = question.shown(claim)
    return max(numbers), sum(numbers), len(numbers), len(str(numbers)), question.times_seen(claim)
