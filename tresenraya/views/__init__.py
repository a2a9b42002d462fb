"""The pages and actions of Tres en raya."""

from tresenraya.views.matches import (
    action,
    claim,
    decline,
    game,
    join,
    leave,
    machine,
    move,
    name,
    new,
    resign,
    restart,
    review,
    show,
    statistics,
    undo,
)

__all__ = [
    "action",
    "claim",
    "decline",
    "game",
    "join",
    "leave",
    "machine",
    "move",
    "name",
    "new",
    "resign",
    "restart",
    "review",
    "show",
    "statistics",
    "undo",
]
