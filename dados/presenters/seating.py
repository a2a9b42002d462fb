"""What a viewer sees of a table's seats, and may do about them, in any kind of game."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from config.core.figures import seconds_until
from config.core.visitors import Visitor
from dados.models import Table


class Chair(NamedTuple):
    """A seat, as one takes, renames or frees it."""

    number: str
    name: str
    is_free: bool


class SeatingPresenter:
    """The invitation, the clocks, and the ways in and out."""

    def __init__(self, table: Table, visitor: Visitor) -> None:
        seating = table.seating
        mine, free = seating.seats_of(visitor), seating.seats_for(visitor)
        chairs = {seat: Chair(str(seat), p.name, seat in free) for seat, p in table.seats.items()}
        self.seats, self.own_seats = list(chairs.values()), [chairs[seat] for seat in mine]
        self.can_join, self.invites = bool(free and not mine), bool(set(mine) & set(free))
        self.code = table.shown_code
        is_playing, awaited = bool(mine) and not table.is_over, seating.awaited()
        is_open = not (table.level or table.is_over) if table.target else bool(awaited)
        self.can_share = is_open and visitor == table.creator_visitor and not table.is_shared
        self.can_leave = is_playing and table.is_shared
        self.can_abandon = is_playing and not table.is_shared
        self.absent = [chairs[player.seat] for player in seating.may_free(visitor)]
        waits = is_playing and any(player.visitor != visitor for player in awaited)
        self.seconds = seconds_until(seating.overdue_at) if waits and not self.absent else 0
        is_awaited = any(player.visitor == visitor for player in awaited)
        self.is_on_the_clock = is_playing and is_awaited and len(mine) < len(chairs)
        self.own_seconds = seconds_until(seating.overdue_at) if self.is_on_the_clock else 0
        self._former = None if mine else seating.former_seat(visitor)

    @property
    def farewell(self) -> str:
        """Why the viewer no longer has their seat, if they had one."""
        if not self._former:
            return ""
        if self._former.has_left:
            return _("Has dejado tu sitio.")
        return _("Han liberado tu sitio porque tardabas.")
