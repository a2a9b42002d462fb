"""Riddles: rows of counts that one key fits, made by level and explained step by step."""

from claveseccreta.solver.riddles.explaining import Step, explain, still_needed
from claveseccreta.solver.riddles.facts import Fact, Row
from claveseccreta.solver.riddles.hints import Progress, next_hint
from claveseccreta.solver.riddles.limits import Reasoning, Rule
from claveseccreta.solver.riddles.making import LEVELS, make
from claveseccreta.solver.riddles.riddle import Riddle

__all__ = [
    "LEVELS",
    "Fact",
    "Progress",
    "Reasoning",
    "Riddle",
    "Row",
    "Rule",
    "Step",
    "explain",
    "make",
    "next_hint",
    "still_needed",
]
