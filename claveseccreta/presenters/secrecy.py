"""The one rule on who may know a secret."""

from claveseccreta.models import Board, Puzzle
from config.classroom.models import Entry
from config.core.visitors import Visitor


def secret_for(visitor: Visitor, puzzle: Puzzle, own: Board | None) -> str:
    """The secret if the visitor, whose board on the puzzle is `own`, may know it; else "".

    Reviews and other people's digits go with it, since they would give it away.
    """
    if not (room := puzzle.room):
        allowed = own is not None and own.is_over
    elif room.is_racing and room.round == puzzle.round:
        # A classmate could copy it from the screen, unless each has their own.
        entry = Entry.of(own) if own and own.is_over else None
        allowed = entry is not None and entry.round.options.get("keys") == "own"
    else:
        allowed = own is not None or room.is_hosted_by(visitor)
    return puzzle.secret if allowed else ""
