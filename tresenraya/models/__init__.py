"""Tres en raya as stored: a match has two seats and its moves."""

from tresenraya.models.games import Match
from tresenraya.models.moves import Move
from tresenraya.models.pairings import Pairing
from tresenraya.models.problems import TresAttempt, TresProblem, TresSheet
from tresenraya.models.seats import MARKS, SEATS, Opponent

__all__ = [
    "MARKS",
    "SEATS",
    "Match",
    "Move",
    "Opponent",
    "Pairing",
    "TresAttempt",
    "TresProblem",
    "TresSheet",
]
