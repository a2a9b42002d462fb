"""Clave Secreta as stored: a puzzle is a secret, and a board is one visitor's try at it."""

from claveseccreta.models.boards import Board
from claveseccreta.models.guesses import Guess
from claveseccreta.models.kinds import Kind
from claveseccreta.models.puzzles import MODES, Puzzle
from claveseccreta.models.reviews import Review
from claveseccreta.models.riddles import RIDDLES, Riddle, RiddleAttempt, RiddleSheet

__all__ = [
    "MODES",
    "RIDDLES",
    "Board",
    "Guess",
    "Kind",
    "Puzzle",
    "Review",
    "Riddle",
    "RiddleAttempt",
    "RiddleSheet",
]
