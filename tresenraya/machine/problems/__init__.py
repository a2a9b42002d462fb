"""Problems: positions with exactly one right move. `docs/machine.md` says how they are made."""

from tresenraya.machine.problems.answers import Answer, Fault, answer, answer_to
from tresenraya.machine.problems.levels import COUNTS_AS, LEVELS, RUNGS, Goal
from tresenraya.machine.problems.making import make
from tresenraya.machine.problems.problem import Problem

__all__ = [
    "COUNTS_AS",
    "LEVELS",
    "RUNGS",
    "Answer",
    "Fault",
    "Goal",
    "Problem",
    "answer",
    "answer_to",
    "make",
]
