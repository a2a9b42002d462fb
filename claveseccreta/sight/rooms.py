"""Deprecated: a room ranks by points, in `config.classroom`."""

from collections.abc import Iterable
from dataclasses import dataclass

from typing_extensions import deprecated

from claveseccreta.models import Board, Room
from claveseccreta.sight.challenges import time_taken
from claveseccreta.sight.rows import Row, rows_of
from config.classroom.lobby import LobbySight
from config.classroom.projector import ProjectorSight
from config.core.figures import clock
from config.core.models import Outcome
from config.core.sight import Sight, Status
from config.core.visitors import Visitor


@dataclass(frozen=True)
class Standing:
    """One line of a ranking."""

    place: int | None  # only those who found the secret have one
    name: str
    is_you: bool
    is_over: bool
    used: int
    hinted: bool
    time: str
    url: str


@deprecated("Use config.classroom.standings")
def standings(boards: Iterable[Board], visitor: Visitor) -> list[Standing]:
    """Those who found the secret, by attempts and then time, followed by the rest."""
    ranked = sorted(boards, key=lambda b: (b.outcome != Outcome.WON, b.used, time_taken(b)))
    return [
        Standing(
            place=place if board.outcome == Outcome.WON else None,
            name=board.member.nickname if board.member else "",
            is_you=board.visitor == visitor,
            is_over=board.is_over,
            used=board.used,
            hinted=board.hinted,
            time=clock(time_taken(board).total_seconds()),
            url=board.get_absolute_url(),
        )
        for place, board in enumerate(ranked, 1)
    ]


@dataclass(frozen=True)
class Racer:
    """A player on the projector: clues, but never digits."""

    id: int
    name: str
    outcome: str
    rows: list[Row]


@deprecated("The projector shows no clues")
def clues_of(board: Board) -> list[Row]:
    """The rows of a board whose guesses were fetched with those of its whole room."""
    return rows_of(board.puzzle.history(g.digits for g in board.guesses.all()), with_digits=False)


@deprecated("Use config.classroom.sight")
class RoomSight(Sight[Room]):
    """A room as its host, a player between boards, or a newcomer sees it."""

    def __init__(self, room: Room, visitor: Visitor) -> None:
        super().__init__(room, visitor)
        self.is_host = visitor == room.host_visitor
        self._sight = ProjectorSight(room, visitor) if self.is_host else LobbySight(room, visitor)
        self.live = self._sight.live

    @property
    def status(self) -> Status:
        return self._sight.status

    @property
    def onward(self) -> str:
        return self._sight.onward

    @property
    def headline(self) -> str:
        """How the room stands, in a few words."""
        return self._sight.headline
