"""Riddles: rows of clues that one key fits, made by level and explained step by step."""

from claveseccreta.solver.riddles.explaining import Step, explain, still_needed
from claveseccreta.solver.riddles.facts import Fact
from claveseccreta.solver.riddles.hints import Progress, next_hint
from claveseccreta.solver.riddles.levels import LEVELS, RUNGS
from claveseccreta.solver.riddles.limits import Reasoning, Rule
from claveseccreta.solver.riddles.making import make
from claveseccreta.solver.riddles.moments import Moment, Stage, moments_of, unfold
from claveseccreta.solver.riddles.riddle import Riddle
from claveseccreta.solver.riddles.rows import AnyRow, Row, Rows, SmallRow, as_if, overlooked

__all__ = [
    "LEVELS",
    "RUNGS",
    "AnyRow",
    "Fact",
    "Moment",
    "Progress",
    "Reasoning",
    "Riddle",
    "Row",
    "Rows",
    "Rule",
    "SmallRow",
    "Stage",
    "Step",
    "as_if",
    "explain",
    "make",
    "moments_of",
    "next_hint",
    "overlooked",
    "still_needed",
    "unfold",
]
