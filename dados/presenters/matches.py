"""What a viewer sees of a match."""

from collections import Counter
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.html import format_html
from django.utils.translation import gettext as _

from config.core.charts import Chart
from config.core.names import fitted, with_names
from config.core.presenters import Status
from config.core.visitors import Visitor
from dados import rules
from dados.models import Table
from dados.presenters.experiments import histogram
from dados.presenters.games import TablePresenter, WinnerPresenter
from dados.solver import ORDINARY

# What a phone has room for on a card, and twice in a headline.
_LONGEST_SHOWN = 12


class Tally(NamedTuple):
    """One player on the scoreboard."""

    seat: int
    name: str
    score: int
    bet: str
    is_picking: bool


class MatchPresenter(TablePresenter):
    """A match as one of its players, or a watcher, sees it."""

    def __init__(self, table: Table, visitor: Visitor) -> None:
        super().__init__(table, visitor)
        names = fitted([player.name for player in table.seats.values()], _LONGEST_SHOWN)
        self._names = dict(zip(table.seats, names, strict=True))
        turn = 0 if table.is_over else table.turn
        self.tallies = [
            Tally(
                player.seat, self._names[player.seat], player.score, seat.bet, player.seat == turn
            )
            for player, seat in zip(table.seats.values(), self.seats, strict=True)
        ]
        self.can_pick = turn in self._mine
        self.can_roll = self.is_player and not (turn or table.is_over)
        self.numbers = [
            (number, number in table.rounds.picks) for number in rules.results(table.dice)
        ]
        # The latest round's throws stay in sight while the next round's numbers are picked.
        latest = list(table.rolls.filter(round=table.round - (table.outcome != "won")))
        self.rolls = [str(roll.face) for roll in latest]
        self._last = last = latest[-1] if latest else None
        faces = [str(last.face - last.second), str(last.second)] if last else ["", ""]
        self.faces = faces[: self.dice]

    @property
    def status(self) -> Status:
        return super().status if self.is_over else "playing"

    @property
    def headline(self) -> str:
        """What the last throw brought, and who picks now."""
        table, last = self._game, self._last
        if self.is_over or self.seating.farewell:
            return super().headline
        if not table.turn:
            return _("Todos han elegido. ¡A lanzar!")
        is_own_turn = self.can_pick and len(self._mine) == 1
        words = _("Te toca, %(name)s.") if is_own_turn else _("Elige %(name)s.")
        picks = with_names(words, name=self._names[table.turn])
        if not last or table.rounds.picks:
            return picks
        name = self._names[last.winner_seat]
        scored = with_names(
            _("Sale %(face)s: ¡punto para %(name)s!"), face=str(last.face), name=name
        )
        return format_html("{} {}", scored, picks)


class MatchWinnerPresenter(WinnerPresenter, MatchPresenter):
    """A finished match, with all that was rolled in it."""

    @cached_property
    def chart(self) -> Chart:
        """What was rolled, against what was expected."""
        rolled = Counter(self._game.faces)
        counts = [rolled[result] for result in rules.results(self.dice)]
        dice = (ORDINARY,) * self.dice
        return histogram(_("Tiradas: %(count)d"), dice, counts, with_expected=True)
