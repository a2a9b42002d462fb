"""The options that make a table a match: rounds, picks in turn, and a score."""

from collections.abc import Sequence
from random import SystemRandom
from typing import Self

from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.models import Outcome
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from dados import rules
from dados.models.players import Player
from dados.models.plays import Bet, Roll
from dados.models.seating import Seating


class MatchPlay(Seating):
    """A table's rounds."""

    dice = models.PositiveSmallIntegerField(_("dados"), default=1)
    # The seat that picks next, or 0 once all have.
    turn = models.PositiveSmallIntegerField(_("turno"), default=0)

    bets: "models.Manager[Bet]"
    rolls: "models.Manager[Roll]"

    class Meta(Seating.Meta):
        abstract = True

    @classmethod
    @transaction.atomic
    def start_match(cls, visitor: Visitor, names: Sequence[str], dice: int, target: int) -> Self:
        """A new match, with every seat on the visitor's screen."""
        table = cls.objects.create(creator_visitor=visitor, dice=dice, target=target, turn=1)
        Player.objects.bulk_create(
            Player(table_id=table.pk, seat=seat, name=name, typist_visitor=visitor, visitor=visitor)
            for seat, name in enumerate(names, 1)
        )
        return table

    @classmethod
    def latest_match(cls, visitor: Visitor) -> Self | None:
        """The last match that the visitor set up."""
        return (
            cls.objects.filter(creator_visitor=visitor, target__gt=0).order_by("created_at").last()
        )

    def picking_order(self, rounds_later: int = 0) -> list[int]:
        """The seats in a round's order. A rematch begins one seat further on."""
        return rules.picking_order(len(self.seats), self.round + self.number - 1 + rounds_later)

    @property
    def picks(self) -> dict[int, Player]:
        """Who has each number that is taken."""
        return {player.bet.number: player for player in self.seats.values() if player.has_bet()}

    def pick(self, visitor: Visitor, version: int | None, number: int) -> None:
        """Take a number for the seat whose turn it is."""
        with self.locked():
            if not (mine := self.seats_of(visitor)):
                raise NotYours
            self.expect(version)
            self.check_in_progress()
            if number in self.picks:
                raise Refusal(_("Ese número ya está elegido. Elige otro."))
            if self.turn not in mine:
                raise NotYours(_("No te toca elegir."))
            if number not in rules.results(self.dice):
                raise Refusal(_("Ese resultado no puede salir."))
            player, order = self.seats[self.turn], len(self.picks) + 1
            self.advance(turn=[*self.picking_order(), 0][order], moved_at=timezone.now())
            player.current_bet = self.bets.create(
                player=player, round=self.round, number=number, order=order
            )

    def roll_round(self, rolled: int) -> None:
        """Roll until a pick comes up, score it, and begin the next round unless that wins."""
        throws = rules.throw_until(self.picks, self.dice, SystemRandom())
        winner, round = self.picks[sum(throws[-1])], self.round
        winner.score += 1
        with transaction.atomic():
            if winner.score == self.target:
                self.advance(outcome=Outcome.WON)
            else:
                self.advance(
                    turn=self.picking_order(1)[0], round=round + 1, moved_at=timezone.now()
                )
            winner.save(update_fields=["score"])
            Roll.objects.bulk_create(
                Roll(
                    table_id=self.pk,
                    number=number,
                    face=sum(throw),
                    second=sum(throw[1:]),
                    round=round,
                    winner_seat=winner.seat if sum(throw) == winner.bet.number else 0,
                )
                for number, throw in enumerate(throws, rolled + 1)
            )
            self.refresh_from_db()
