"""A question's solution, as steps on its table. All but the last serve as hints."""

from enum import StrEnum, auto
from typing import NamedTuple

from dados.solver.dice import ORDINARY, rolls
from dados.solver.problems.questions import Kind, Question


class Act(StrEnum):
    """What a step does."""

    SET_ASIDE = auto()  # the earlier rolls
    FILL = auto()  # each cell with what it gives
    CROSS_OUT = auto()  # the cells that the clue rules out
    LIGHT = auto()  # the cells that count for a claim
    CONCLUDE = auto()


class Step(NamedTuple):
    """An act and, if it lights cells, the index of the claim that they count for."""

    act: Act
    claim: int = 0


def explain(question: Question) -> list[Step]:
    """The steps from a question to its answer."""
    needed = {
        Act.SET_ASIDE: bool(question.seen),
        Act.FILL: not question.has_table_filled,
        Act.CROSS_OUT: question.kind == Kind.WITH_A_CLUE,
    }
    return [
        *(Step(act) for act, is_needed in needed.items() if is_needed),
        *(Step(Act.LIGHT, index) for index in range(len(question.claims))),
        Step(Act.CONCLUDE),
    ]


def work(question: Question) -> int:
    """Its difficulty: a unit for each number to take in, and each cell to fill, search or count."""
    total = len(question.seen)
    if not question.has_table_filled:
        [dice] = question.tables
        total += len(rolls(dice)) + sum(len(die) for die in dice if die != ORDINARY)
    for claim in question.claims:
        total += len(claim.event.numbers) + len(rolls(claim.dice)) + len(question.cells(claim))
    if question.clue:
        total += len(rolls(question.tables[0]))
    return total
