"""What a viewer sees of a room, and how its players rank."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from claveseccreta.models import Board, Room
from claveseccreta.models.rooms import MOST_MEMBERS
from claveseccreta.sight.rows import Row, rows_of
from claveseccreta.sight.secrecy import secret_for
from config.core.figures import clock
from config.core.live.topics import following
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


def time_taken(board: Board) -> timedelta:
    """How long a board took. In a room, the clock starts for everyone with the round."""
    start = board.puzzle.created_at if board.member_id else board.created_at
    return (board.ended_at or start) - start


def rank(board: Board) -> tuple[bool, int, timedelta]:
    """What boards are ranked by."""
    return board.outcome != Outcome.WON, board.used, time_taken(board)


def standings(boards: Iterable[Board], visitor: Visitor) -> list[Standing]:
    """Those who found the secret, by attempts and then time, followed by the rest."""
    ranked = sorted(boards, key=rank)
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


def clues_of(board: Board) -> list[Row]:
    """The rows of a board whose guesses were fetched with those of its whole room."""
    return rows_of(board.puzzle.history(g.digits for g in board.guesses.all()), with_digits=False)


class RoomSight(Sight[Room]):
    """A room as its host, a player between boards, or a newcomer sees it."""

    def __init__(self, room: Room, visitor: Visitor) -> None:
        super().__init__(room, visitor)
        self.digits, self.attempts, self.mode = room.digits, room.attempts, room.get_mode_display()
        self.round, self.is_racing, self.code = room.round, room.is_racing, room.shown_code
        self.is_host = visitor == room.host_visitor
        self._members = list(room.members.all())
        me = next((member for member in self._members if member.visitor == visitor), None)
        self._own = room.boards().filter(member=me).first() if me and room.round else None
        self.is_removed = me is not None and me.removed
        self.nickname = me.nickname if me else ""
        self.count = sum(not member.removed for member in self._members)
        self.is_full = self.count >= MOST_MEMBERS
        self.can_join = not (me or self.is_host or self.is_full)
        # Whoever comes once the room is full watches what the host sees.
        self.sees_all = self.is_host or (self.is_full and not me)
        self.live = following(room, "pulse" if self.sees_all else "version")
        if self.sees_all:
            self._gather_boards()

    def _gather_boards(self) -> None:
        """Read every player's board, which only the projector needs."""
        room = self._game
        found = room.boards().select_related("member", "puzzle__room").prefetch_related("guesses")
        boards = {board.member_id: board for board in found}
        self.racers = [
            Racer(member.pk, member.nickname, board.outcome, clues_of(board))
            if (board := boards.get(member.pk))
            else Racer(member.pk, member.nickname, "", [])
            for member in self._members
            if not member.removed
        ]
        self.finished = sum(board.is_over for board in boards.values())
        if room.is_over and found:
            self.results = standings(found, self._visitor)
            self.secret = secret_for(self._visitor, found[0].puzzle, None)

    @property
    def status(self) -> Status:
        if not self.sees_all or not self.round:
            return "waiting"
        if self.is_racing:
            return "playing"
        return "won" if any(racer.outcome == Outcome.WON for racer in self.racers) else "lost"

    @property
    def onward(self) -> str:
        return self._own.get_absolute_url() if self._own else ""

    @property
    def headline(self) -> str:
        """How the room stands, in a few words."""
        if self.is_removed:
            return _("Te han sacado de esta sala.")
        if not self.sees_all:
            return (
                _("Te invitan a jugar") if self.can_join else _("Esperando a que empiece la ronda…")
            )
        values = {"round": self.round, "finished": self.finished, "count": self.count}
        if self.is_racing:
            return _("Ronda %(round)d: han terminado %(finished)d de %(count)d") % values
        if self.round:
            return _("Ronda %(round)d terminada") % values
        return ngettext("%d persona en la sala", "%d personas en la sala", self.count) % self.count
