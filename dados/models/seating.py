"""Who plays each seat of a table, and what happens when someone goes."""

from datetime import datetime
from functools import cached_property
from typing import Self
from uuid import uuid4

from django.db import models
from django.db.models import F, FilteredRelation, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.fields import name_key
from config.core.invitations import Invitable, new_code
from config.core.models import PATIENCE, Outcome, SeriesGame
from config.core.names import ANONYMOUS, IS_ANONYMOUS
from config.core.refusals import NotYours, Refusal, Stale
from config.core.visitors import Visitor
from dados.models.players import Player

_RECENT_SEATS = 100


def _once_held_by(visitor: Visitor) -> Q:
    """The seats that the visitor gave up, and that still bear the name they had."""
    return Q(freed_visitor=visitor) | Q(first_visitor=visitor)


class Seating(SeriesGame, Invitable):
    """A table's seats. Each always has a visitor: someone at the table plays the vacant ones."""

    creator_visitor = models.UUIDField()
    # The rounds to win in a match. The specification's game has none.
    target = models.PositiveSmallIntegerField(_("rondas para ganar"), null=True)
    round = models.PositiveSmallIntegerField(_("ronda"), default=1)
    # Since when the table has waited for whoever has yet to bet.
    moved_at = models.DateTimeField(_("última jugada"), default=timezone.now)

    players: "models.Manager[Player]"

    class Meta(SeriesGame.Meta):
        abstract = True
        indexes = [
            models.Index(name="dados_by_end", fields=["creator_visitor", "ended_at"]),
            models.Index(name="dados_by_kind", fields=["creator_visitor", "target"]),
        ]

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        return cls.objects.filter(pk__in=Player.objects.filter(visitor=visitor).values("table"))

    @classmethod
    def open_for(cls, visitor: Visitor) -> models.QuerySet[Self]:
        """The unfinished games that the visitor created, and those among their latest seats."""
        recent = Player.objects.filter(visitor=visitor).order_by("-seated_at")[:_RECENT_SEATS]
        is_own = Q(creator_visitor=visitor, ended_at=None)
        return cls.objects.filter(is_own | Q(pk__in=recent.values("table"), outcome=""))

    @classmethod
    def latest_open(cls, visitor: Visitor) -> Self | None:
        return cls.open_for(visitor).order_by("active_at").last()

    @classmethod
    def current(cls, visitor: Visitor) -> Self | None:
        """The latest game in which the visitor sat down, matches aside."""
        return (
            cls.objects.filter(players__visitor=visitor, target=None)
            .order_by("players__seated_at", "number")
            .last()
        )

    @classmethod
    def involving(cls, visitor: Visitor) -> models.QuerySet[Self]:
        seats = Player.objects.filter(Q(visitor=visitor) | _once_held_by(visitor))
        return cls.objects.filter(pk__in=seats.values("table"))

    @classmethod
    def named_visitors(cls) -> set[Visitor]:
        named = Player.objects.exclude(name__regex=IS_ANONYMOUS)
        return {
            freed or now for freed, now in named.values_list("freed_visitor", "visitor").iterator()
        }

    @classmethod
    def erase_names(cls, visitor: Visitor) -> None:
        # A seat bears the name of whoever had it before, until its next player corrects that.
        own = Q(visitor=visitor) & ~Q(is_vacant=True, freed_visitor__isnull=False)
        players = Player.objects.filter(own | _once_held_by(visitor))
        cls.objects.filter(pk__in=players.values("table")).update(version=F("version") + 1)
        for seat in set(players.values_list("seat", flat=True)):
            players.filter(seat=seat).update(name=ANONYMOUS % {"number": seat})

    @cached_property
    def seats(self) -> dict[int, Player]:
        """The players by seat, each with their bet of this round."""
        this_round = FilteredRelation("bets", condition=Q(bets__round=self.round))
        players = self.players.annotate(joined_bet=this_round)
        players = players.select_related("joined_bet")  # type: ignore[misc]
        for player in players:
            player.current_bet = getattr(player, "joined_bet", None)
        return {player.seat: player for player in players}

    @property
    def is_shared(self) -> bool:
        """Whether the creator has invited others."""
        return self.code is not None

    @property
    def overdue_at(self) -> datetime:
        """When those who have yet to bet come to count as absent."""
        return min(self.moved_at, self.active_at) + PATIENCE

    def awaited(self) -> list[Player]:
        """The players without whom the game cannot go on."""
        raise NotImplementedError

    def seats_of(self, visitor: Visitor) -> list[int]:
        """The seats that a visitor plays: none for a watcher, all of them on one screen."""
        return [seat for seat, player in self.seats.items() if player.visitor == visitor]

    def free_seats(self) -> list[int]:
        """The seats that anyone may take."""
        vacant = [p for p in self.seats.values() if p.is_vacant and not self.is_over]
        return [player.seat for player in vacant if self.target or not player.has_bet()]

    def former_seat(self, visitor: Visitor) -> Player | None:
        """The seat that the visitor lost or left."""
        return next((p for p in self.seats.values() if p.freed_visitor == visitor), None)

    def seats_for(self, visitor: Visitor) -> list[int]:
        """The seats that this visitor may take: the free ones, and their own even after a bet."""
        former = self.former_seat(visitor)
        return self.free_seats() + ([former.seat] if former and former.is_vacant else [])

    def may_free(self, visitor: Visitor) -> list[Player]:
        """Whose seats the visitor may free after a minute, or as a plain game's creator, now."""
        is_creator = visitor == self.creator_visitor and not self.target
        has_waited = is_creator or timezone.now() >= self.overdue_at
        if self.is_over or not (has_waited and self.seats_of(visitor)):
            return []
        return [player for player in self.awaited() if player.visitor != visitor]

    def share(self, visitor: Visitor) -> None:
        """Open every seat but the first to guests."""
        with self.locked():
            self.check_creator(visitor)
            if not self.is_shared:
                self.advance(moved_at=timezone.now(), **new_code())
                self.players.filter(seat__gt=1).update(is_vacant=True)
                vars(self).pop("seats", None)

    def join(self, visitor: Visitor, seat: int) -> None:
        """Take a free seat."""
        with self.locked():
            if self.seats_of(visitor):
                return
            if seat not in self.seats_for(visitor):
                raise NotYours(_("Ese sitio ya está ocupado."))
            self.seat(seat, visitor)

    def rename(self, visitor: Visitor, seat: int, name: str) -> None:
        """Correct the name of one's own seat."""
        with self.locked():
            if seat not in self.seats_of(visitor):
                raise NotYours
            if name_key(name) in (name_key(p.name) for s, p in self.seats.items() if s != seat):
                raise Refusal(_("Ese nombre está repetido. Elige otro."))
            player = self.seats[seat]
            if name != player.name:
                self.advance()
            player.name, player.freed_visitor, player.first_visitor = name, None, None
            player.save()

    def reclaim(self, visitor: Visitor, seat: int) -> None:
        """Take over from someone who has not bet, so that the game needn't wait for ever."""
        with self.locked():
            if not self.seats_of(visitor):
                raise NotYours
            if (player := self.seats.get(seat)) not in self.awaited() or not player:
                raise Stale
            if player in self.may_free(visitor):
                self._vacate(player.visitor, visitor, has_left=False)
            elif player.visitor != visitor:
                raise NotYours(_("Dale un minuto antes de liberar su sitio."))

    def leave(self, visitor: Visitor) -> None:
        """Give up one's seats to someone who stays. The last to go ends the game."""
        with self.locked():
            if not self.seats_of(visitor):
                raise NotYours
            if others := [p.visitor for p in self.seats.values() if p.visitor != visitor]:
                self._vacate(visitor, others[0], has_left=True)
            elif not self.is_over:
                self.advance(outcome=Outcome.ABANDONED)

    @classmethod
    def withdraw(cls, visitor: Visitor) -> None:
        for table in cls.played_by(visitor).filter(ended_at=None).exclude(code=None):
            table.leave(visitor)

    def _vacate(self, gone: Visitor, stand_in: Visitor, has_left: bool) -> None:
        """Hand all of one visitor's seats to another, to play until someone takes them."""
        # A creator's next game deletes their earlier ones, and this is no longer theirs to delete.
        creator = uuid4() if gone == self.creator_visitor else self.creator_visitor
        changes = {} if self.shown_code else new_code()
        if all(player.visitor == gone for player in self.awaited()):
            changes["moved_at"] = timezone.now()  # the stand-in has kept nobody waiting yet
        self.advance(creator_visitor=creator, **changes)
        for player in self.seats.values():
            if player.visitor == gone:
                if not player.is_vacant:
                    player.freed_visitor, player.has_left = gone, has_left
                    player.first_visitor = player.first_visitor or gone
                player.visitor, player.is_vacant = stand_in, True
                player.save()

    def check_creator(self, visitor: Visitor) -> None:
        """Refuse anyone but the creator."""
        if visitor != self.creator_visitor:
            raise NotYours(_("Eso solo puede hacerlo quien creó la partida."))

    def seat(self, seat: int, visitor: Visitor) -> None:
        """Hand a seat to a visitor, who has a minute from now."""
        self.advance(moved_at=timezone.now())
        player = self.seats[seat]
        player.visitor, player.seated_at, player.is_vacant = visitor, timezone.now(), False
        player.save()
