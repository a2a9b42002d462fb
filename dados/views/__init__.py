"""The pages and actions of Dados."""

from dados.views.tables import (
    action,
    again,
    bet,
    find,
    game,
    join,
    new,
    reclaim,
    refused,
    roll,
    share,
    show,
    state,
    winner,
)

__all__ = [
    "action",
    "again",
    "bet",
    "find",
    "game",
    "join",
    "new",
    "reclaim",
    "refused",
    "roll",
    "share",
    "show",
    "state",
    "winner",
]
