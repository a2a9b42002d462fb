"""Tres en raya as stored: a match has two seats and its moves."""

from config.core.models import PATIENCE
from config.core.queries import Lookup
from tresenraya.models.matches import Match
from tresenraya.models.moves import Move
from tresenraya.models.pairings import Pairing
from tresenraya.models.problems import PROBLEMS, TresAttempt, TresProblem, TresSheet
from tresenraya.models.seats import MARKS, SEATS, Opponent

__all__ = [
    "MARKS",
    "PATIENCE",
    "PROBLEMS",
    "SEATS",
    "Match",
    "Move",
    "Opponent",
    "Pairing",
    "TresAttempt",
    "TresProblem",
    "TresSheet",
]

# Deprecated: query the models.
MATCHES = Lookup(Match.objects.all())
CELLS = Lookup(Move.objects.values_list("cell", flat=True), "match")
