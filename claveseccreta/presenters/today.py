"""Today's key, for the home page and for whoever has just played it."""

from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from claveseccreta.models import Board, Kind
from claveseccreta.presenters.statistics import streaks
from config.core.dailies import Daily
from config.core.models import Outcome
from config.core.visitors import Visitor
from config.people.devices import Device


class Companion(NamedTuple):
    """How another player of the device stands today. With no outcome, they have yet to finish."""

    name: str
    outcome: str = ""
    used: int = 0


class Today:
    """A visitor's streak, and today's results of the others on their device, from one query."""

    def __init__(self, visitor: Visitor, device: Device | None = None) -> None:
        today = timezone.localdate()
        players = dict(zip(device.epochs, device.players, strict=True)) if device else {}
        others = {other: player.label for other, player in players.items() if other != visitor}
        wanted = Q(visitor=visitor) | Q(visitor__in=others, puzzle__day=today)
        boards = Board.objects.filter(wanted, kind=Kind.DAILY).exclude(outcome="")
        days, results = {}, {}
        for who, day, outcome, used in boards.values_list(
            "visitor", "puzzle__day", "outcome", "used"
        ):
            if who != visitor:
                results[who] = (outcome, used)
            elif day:
                days[day] = outcome == Outcome.WON
        self.is_done = today in days
        self.streak = streaks(days, today)[0]
        self.companions = sorted(
            (Companion(name, *results.get(other, ())) for other, name in others.items()),
            key=lambda one: (one.outcome != Outcome.WON, not one.outcome, one.used),
        )

    @property
    def daily(self) -> Daily:
        """The key's line on the home page."""
        title = Kind.DAILY.label
        return Daily("claveseccreta", title, "claveseccreta:daily", self.is_done, self.streak)
