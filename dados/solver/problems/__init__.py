"""Problems of chance: one right option, and a misconception behind each of the others."""

from dados.solver.problems.making import make
from dados.solver.problems.misconceptions import Misconception
from dados.solver.problems.problem import Option, Problem
from dados.solver.problems.questions import ROLLS, SAME, Claim, Kind, Question
from dados.solver.problems.rolling import Tally, Trial, roll_many, tally
from dados.solver.problems.rungs import RUNGS
from dados.solver.problems.steps import Act, Step, explain, work

__all__ = [
    "ROLLS",
    "RUNGS",
    "SAME",
    "Act",
    "Claim",
    "Kind",
    "Misconception",
    "Option",
    "Problem",
    "Question",
    "Step",
    "Tally",
    "Trial",
    "explain",
    "make",
    "roll_many",
    "tally",
    "work",
]
