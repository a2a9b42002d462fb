"""The rounds of a match: picks in turn, and a score."""

from random import SystemRandom
from typing import TYPE_CHECKING

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.models import Outcome
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from dados import rules
from dados.models.moves import Roll
from dados.models.players import Player

if TYPE_CHECKING:
    from dados.models.games import Table


class Rounds:
    """The play at a table that has a target."""

    def __init__(self, table: "Table") -> None:
        self.table = table

    def picking_order(self, rounds_later: int = 0) -> list[int]:
        """The seats in a round's order. A rematch begins one seat further on."""
        table = self.table
        return rules.picking_order(len(table.seats), table.round + table.number - 1 + rounds_later)

    @property
    def picks(self) -> dict[int, Player]:
        """Who has each number that is taken."""
        return {
            player.bet.number: player for player in self.table.seats.values() if player.has_bet()
        }

    def pick(self, visitor: Visitor, version: int | None, number: int) -> None:
        """Take a number for the seat whose turn it is."""
        table = self.table
        with table.locked():
            if not (mine := table.seating.seats_of(visitor)):
                raise NotYours
            table.expect(version)
            table.check_in_progress()
            if number in self.picks:
                raise Refusal(_("Ese número ya está elegido. Elige otro."))
            if table.turn not in mine:
                raise NotYours(_("No te toca elegir."))
            if number not in rules.results(table.dice):
                raise Refusal(_("Ese resultado no puede salir."))
            player, order = table.seats[table.turn], len(self.picks) + 1
            table.advance(turn=[*self.picking_order(), 0][order], moved_at=timezone.now())
            player.current_bet = table.bets.create(
                player=player, round=table.round, number=number, order=order
            )

    def roll(self, rolled: int) -> None:
        """Roll until a pick comes up, score it, and begin the next round unless that wins."""
        table = self.table
        throws = rules.throw_until(self.picks, table.dice, SystemRandom())
        winner, round = self.picks[sum(throws[-1])], table.round
        winner.score += 1
        with transaction.atomic():
            if winner.score == table.target:
                table.advance(outcome=Outcome.WON)
            else:
                table.advance(
                    turn=self.picking_order(1)[0], round=round + 1, moved_at=timezone.now()
                )
            winner.save(update_fields=["score"])
            Roll.objects.bulk_create(
                Roll(
                    table_id=table.pk,
                    number=number,
                    face=sum(throw),
                    second=sum(throw[1:]),
                    round=round,
                    winner_seat=winner.seat if sum(throw) == winner.bet.number else 0,
                )
                for number, throw in enumerate(throws, rolled + 1)
            )
            table.refresh_from_db()
