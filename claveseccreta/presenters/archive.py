"""A month of daily keys, with one visitor's results."""

from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from claveseccreta.models import Board, Kind
from config.core.models import Outcome
from config.core.visitors import Visitor

FIRST_DAY = date(2000, 1, 1)


class Day(NamedTuple):
    """One square of the calendar."""

    date: date
    is_playable: bool
    state: str = ""  # "won", "lost" or "begun"
    sign: str = ""
    words: str = ""
    is_late: bool = False


class Month:
    """Weeks from Monday, with None for the days of other months."""

    def __init__(self, visitor: Visitor, first: date) -> None:
        today, weeks = timezone.localdate(), Calendar().monthdatescalendar(first.year, first.month)
        boards = Board.objects.filter(
            visitor=visitor, puzzle__day__range=(weeks[0][0], weeks[-1][-1])
        )
        played = {board.puzzle.day: board for board in boards.select_related("puzzle")}
        self.first, self.weekdays = first, weeks[0]
        self.weeks = [
            [
                _day(day, day <= today, played.get(day)) if day.month == first.month else None
                for day in week
            ]
            for week in weeks
        ]
        following = (first + timedelta(days=31)).replace(day=1)
        self.earlier = first - timedelta(days=1) if first > FIRST_DAY else None
        self.later = following if following <= today else None


def _day(day: date, is_playable: bool, board: Board | None) -> Day:
    """A day, and how the visitor did on it."""
    if not board:
        return Day(day, is_playable)
    is_late = board.kind == Kind.ARCHIVE
    if board.outcome == Outcome.WON:
        return Day(day, True, "won", f"✓{board.used}", _("Victoria"), is_late)
    if board.is_over:
        return Day(day, True, "lost", "✕", _("Derrota"), is_late)
    return Day(day, True, "begun", "…", _("A medias"), is_late)
