"""A challenge's table of friends."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext as _

from claveseccreta.models import Board
from config.core.figures import clock
from config.core.models import Outcome
from config.people.models import name_in

_BEST = 6  # with one's own row, as many as a phone shows at once


@dataclass(frozen=True)
class Friend:
    """One row of the table."""

    place: int | None  # only those who found the key have one
    name: str
    is_you: bool
    used: int
    hinted: bool
    result: str
    url: str
    follows_a_gap: bool


def friends(own: Board) -> tuple[list[Friend], int]:
    """The best rows and this board's own, and how many have played."""
    boards: Any = own.puzzle.boards.annotate(name=name_in("visitor")).order_by("created_at")
    ranked = sorted(boards, key=_rank)
    shown = len(ranked) if len(ranked) <= 2 * _BEST else _BEST
    rows = [
        Friend(
            place=place if board.outcome == Outcome.WON else None,
            name=board.name or "",
            is_you=board == own,
            used=board.used,
            hinted=board.hinted,
            result=_result(board),
            url=board.get_absolute_url(),
            follows_a_gap=place > shown + 1,
        )
        for place, board in enumerate(ranked, 1)
        if place <= shown or board == own
    ]
    return rows, len(ranked)


def time_taken(board: Board) -> timedelta:
    """How long a board took. In a room, the clock starts for everyone with the round."""
    start = board.puzzle.created_at if board.entry_id else board.created_at
    return (board.ended_at or start) - start


def _rank(board: Board) -> tuple[object, ...]:
    """Winners first, the unaided above the hinted; then who lost, plays on, or gave up."""
    if board.outcome == Outcome.WON:
        return 0, board.hinted, board.used, time_taken(board)
    return 1, board.was_given_up, not board.is_over


def _result(board: Board) -> str:
    """A winner's time, or else how the board stands."""
    if board.outcome == Outcome.WON:
        return clock(time_taken(board).total_seconds())
    if board.was_given_up:
        return _("Se rindió")
    return _("Sin acertar") if board.is_over else _("Jugando")
