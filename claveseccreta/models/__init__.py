"""Clave Secreta as stored: a puzzle is a secret, and a board is one visitor's try at it."""

from claveseccreta.models.boards import Board, Guess, Kind
from claveseccreta.models.puzzles import MODES, Puzzle
from claveseccreta.models.rooms import Member, Room

__all__ = ["MODES", "Board", "Guess", "Kind", "Member", "Puzzle", "Room"]
