"""The coach of Clave Secreta. It works from the clues alone and never sees the secret."""

from claveseccreta.solver.coach import Step, count_keys, review, suggest
from claveseccreta.solver.slips import Contradiction, Slip

__all__ = ["Contradiction", "Slip", "Step", "count_keys", "review", "suggest"]
