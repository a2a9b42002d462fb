"""The coach of Clave Secreta. It works from the clues alone."""

from claveseccreta.solver.coach import Step, count_keys, review, solve, suggest
from claveseccreta.solver.slips import Contradiction, Slip

__all__ = ["Contradiction", "Slip", "Step", "count_keys", "review", "solve", "suggest"]
