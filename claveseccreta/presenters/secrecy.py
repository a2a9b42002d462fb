"""The one rule on who may know a secret."""

from claveseccreta.models import Board, Puzzle
from config.core.visitors import Visitor


def secret_for(visitor: Visitor, puzzle: Puzzle, own: Board | None) -> str:
    """The secret if the visitor, whose board on the puzzle is `own`, may know it; else "".

    Reviews and other people's digits go with it, since they would give it away.
    """
    if not (room := puzzle.room):
        allowed = own is not None and own.is_over
    elif room.is_racing and room.round == puzzle.round:
        allowed = False  # a classmate could copy it from the screen
    else:
        allowed = own is not None or room.is_hosted_by(visitor)
    return puzzle.secret if allowed else ""
