"""The minute that a side has to move, and what its rival may do once it is up."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.utils import timezone

from config.core.models import PATIENCE
from tresenraya.rules import other

if TYPE_CHECKING:
    from tresenraya.models.games import Match

# How long a pupil waits for a rival's first move before they may have the machine instead.
_TO_BEGIN = timedelta(seconds=20)


class Clock:
    """A game's clock, as it stands when read."""

    def __init__(self, match: "Match") -> None:
        self.match = match

    @property
    def overdue_at(self) -> datetime:
        """When the side that waits may end the game."""
        return min(self.match.moved_at, self.match.active_at) + PATIENCE

    @property
    def is_paused(self) -> bool:
        """Whether the side to move awaits an answer, so that no clock runs. It may move instead."""
        return self.match.undo_asked_by == self.match.game.turn

    def may_end(self, mark: str) -> bool:
        """Whether this side has waited too long for its rival's move, and owes no answer."""
        is_waiting = self.match.is_online and mark != self.match.game.turn and not self.is_paused
        return is_waiting and timezone.now() >= self.overdue_at

    def could_forfeit(self, mark: str) -> bool:
        """Whether this side's clock is running, with the game at stake."""
        match = self.match
        is_due = match.is_online and not match.is_over and mark == match.game.turn
        return is_due and bool(match.room_id or match.has_moved(mark))

    def may_claim(self, mark: str) -> bool:
        """Whether this side may take the win. In a tournament, having moved oneself is enough."""
        mover = mark if self.match.room_id else other(mark)
        return self.may_end(mark) and self.match.has_moved(mover)

    def may_turn_at(self, mark: str) -> datetime | None:
        """In a tournament, from when this side may leave a rival who has yet to begin."""
        match = self.match
        is_under_way = match.room_id and match.is_online and not match.is_over
        if is_under_way and mark != match.game.turn and not match.has_moved(other(mark)):
            return match.moved_at + _TO_BEGIN
        return None

    def leaving(self, time: timedelta) -> datetime:
        """The `moved_at` that leaves the side to move at least that long."""
        return max(self.match.moved_at, timezone.now() + time - PATIENCE)
