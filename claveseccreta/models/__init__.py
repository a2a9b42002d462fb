"""Clave Secreta as stored: a puzzle is a secret, and a board is one visitor's try at it."""

from claveseccreta.models.games import Board
from claveseccreta.models.kinds import Kind
from claveseccreta.models.moves import Guess
from claveseccreta.models.problems import Riddle, RiddleAttempt, RiddleSheet
from claveseccreta.models.puzzles import MODES, Puzzle
from claveseccreta.models.reviews import Review

__all__ = [
    "MODES",
    "Board",
    "Guess",
    "Kind",
    "Puzzle",
    "Review",
    "Riddle",
    "RiddleAttempt",
    "RiddleSheet",
]
