"""A stored game of Dados, with one method for each thing that a player can do."""

from collections.abc import Sequence
from functools import cached_property
from random import SystemRandom
from typing import Any, Self

from django.db import IntegrityError, models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.core.invitations import new_code
from config.core.models import Outcome
from config.core.refusals import NotYours, Refusal, Stale
from config.core.visitors import Visitor
from config.people.models import Person
from dados import rules
from dados.models.matches import MatchPlay
from dados.models.players import Player
from dados.models.plays import Roll
from dados.rules import Face


class Table(MatchPlay):
    """The players' bets and the rolls."""

    class Meta(MatchPlay.Meta):
        verbose_name = _("partida")
        verbose_name_plural = _("partidas")
        constraints = [
            *MatchPlay.Meta.constraints,
            models.UniqueConstraint(
                name="dados_one_open_game_a_creator",
                fields=["creator_visitor"],
                condition=Q(outcome="", target=None),
            ),
        ]

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        """Forget the players and the rolls too."""
        super().refresh_from_db(*args, **kwargs)
        vars(self).pop("seats", None)
        vars(self).pop("faces", None)

    def get_absolute_url(self) -> str:
        return reverse("dados:game", args=[self.pk])

    @classmethod
    def _replaced(cls, visitor: Visitor) -> models.QuerySet[Self]:
        """The games that the visitor's next one deletes. Matches stay."""
        return cls.objects.filter(creator_visitor=visitor, target=None)

    @classmethod
    def at_stake(cls, visitor: Visitor) -> str:
        guests = Player.objects.filter(table__in=cls._replaced(visitor)).exclude(visitor=visitor)
        if guests.exists():
            return gettext("Se borrará tu partida compartida, con las apuestas de los demás.")
        return ""

    @classmethod
    def start(cls, visitor: Visitor, names: Sequence[str]) -> Self:
        """A new game, in place of any that this visitor created."""
        try:
            with transaction.atomic():
                cls.remove(cls._replaced(visitor))
                table = cls.objects.create(creator_visitor=visitor)
                Player.objects.bulk_create(
                    Player(
                        table=table, seat=seat, name=name, typist_visitor=visitor, visitor=visitor
                    )
                    for seat, name in zip(rules.SEATS, names, strict=True)
                )
        except IntegrityError:
            raise Stale(_("Acabas de crear otra partida en este mismo instante.")) from None
        return table

    @cached_property
    def faces(self) -> list[Face]:
        """What has been rolled, in order."""
        return list(self.rolls.values_list("face", flat=True))

    @property
    def bettors(self) -> list[Player]:
        """The players who have bet, in the order in which they did."""
        return sorted(filter(Player.has_bet, self.seats.values()), key=lambda p: p.bet.order)

    @property
    def numbers(self) -> list[Face]:
        """The bets, in the order in which they were entered."""
        return [player.bet.number for player in self.bettors]

    @property
    def winner(self) -> Player | None:
        """Whoever first bet on the last roll."""
        index = (
            rules.winning_bet(self.numbers, self.faces[-1]) if self.outcome == Outcome.WON else None
        )
        return None if index is None else self.bettors[index]

    def awaited(self) -> list[Player]:
        if self.target:
            return [self.seats[self.turn]] if self.turn else []
        return [player for player in self.seats.values() if not player.has_bet()]

    def bets_due(self, visitor: Visitor) -> list[int]:
        """The seats for which the visitor must bet. Free ones may wait for their guests."""
        waiting = [seat for seat in self.seats_of(visitor) if not self.seats[seat].has_bet()]
        return [seat for seat in waiting if seat not in self.free_seats()]

    def bet(self, visitor: Visitor, bets: dict[int, Face]) -> None:
        """Store bets by seat, in the order given, after any that reached the server sooner."""
        with self.locked():
            if not (mine := self.seats_of(visitor)):
                raise NotYours
            if self.outcome == Outcome.ABANDONED:
                self.check_in_progress()
            if self.target:
                raise Refusal(_("No te toca elegir."))
            if not bets.keys() <= set(mine):
                raise NotYours(_("Ese sitio es de otra persona: apuesta desde su pantalla."))
            if any(self.seats[seat].has_bet() for seat in bets):
                raise Stale(_("Esa apuesta ya estaba guardada."))
            if not bets:
                raise Refusal(_("Escribe al menos una apuesta."))
            self.advance(moved_at=timezone.now())
            for order, (seat, number) in enumerate(bets.items(), len(self.bettors) + 1):
                player = self.seats[seat]
                player.current_bet = self.bets.create(player=player, number=number, order=order)

    def roll(self, visitor: Visitor, version: int | None) -> None:
        """Throw the die. If nobody has bet on it, the bets stand for another throw."""
        if not self.seats_of(visitor):
            raise NotYours
        self.expect(version)
        self.check_in_progress()
        if len(self.numbers) < len(self.seats):
            raise Refusal(_("Faltan apuestas por guardar."))
        if self.target:
            self.roll_round(len(self.faces))
            return
        faces = [*self.faces, rules.roll(SystemRandom())]
        with transaction.atomic():
            self.advance(outcome=Outcome.WON if faces[-1] in self.numbers else "")
            Roll(table=self, number=len(faces), face=faces[-1]).save()
        self.faces = faces

    def again(self, visitor: Visitor) -> Self:
        """Another round with the same people. On one screen, a plain game is replaced."""
        with self.locked():
            if not self.seats_of(visitor):
                raise NotYours
            if successor := self.successor():
                return successor  # two pressed at once
            if not self.is_over:
                raise Refusal(_("Esta ronda aún no ha terminado."))
            code = new_code() if self.is_shared else {}
            match = {"dice": self.dice, "target": self.target} if self.target else {}
            turn = rules.picking_order(len(self.seats), self.number + 1)[0] if match else 0
            table = self.follow(creator_visitor=self.creator_visitor, turn=turn, **code, **match)
            Player.objects.bulk_create(p.copy_to(table, visitor) for p in self.seats.values())
            if self.is_shared:
                for gone in Person.erased_among(p.visitor for p in self.seats.values()):
                    table._unseat(gone, visitor, has_left=True)
            # A shared round stays, since guests' pages and the invitation lead on through it.
            if not (self.is_shared or self.target):
                self.delete()
        return table
