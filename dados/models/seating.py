"""Who plays each seat of a table, and what happens when someone goes."""

from datetime import datetime
from functools import cached_property
from typing import Any, Self, cast
from uuid import uuid4

from django.db import models
from django.db.models import F, FilteredRelation, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.invitations import Invitable, new_code
from config.core.models import PATIENCE, Outcome, SeriesGame, put_minutes_back
from config.core.names import ANONYMOUS, name_key
from config.core.refusals import NotYours, Refusal, Stale
from config.core.visitors import Visitor
from dados.models.players import Player

_RECENT_SEATS = 100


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
        """The latest game in which the visitor sat down, matches aside, even if they got up."""
        plain = Player.objects.filter(table__target=None).values("pk")
        held = plain.filter(visitor=visitor).order_by("-seated_at", "-table__number")
        lost = plain.filter(freed_visitor=visitor).order_by("-freed_seated_at", "-table__number")
        seats = Player.objects.filter(Q(pk__in=held[:1]) | Q(pk__in=lost[:1]))
        latest = max(
            seats.select_related("table"),
            key=lambda player: (player.arrival_of(visitor), player.table.number),
            default=None,
        )
        return cast("Self", latest.table) if latest else None

    @classmethod
    def involving(cls, visitor: Visitor) -> models.QuerySet[Self]:
        theirs = Q(visitor=visitor) | Q(freed_visitor=visitor) | Q(typist_visitor=visitor)
        return cls.objects.filter(pk__in=Player.objects.filter(theirs).values("table"))

    @classmethod
    def named_visitors(cls) -> set[Visitor]:
        typists = Player.objects.values_list("typist_visitor", flat=True).distinct()
        return {visitor for visitor in typists if visitor}

    @classmethod
    def erase_names(cls, visitor: Visitor) -> None:
        players = Player.objects.filter(typist_visitor=visitor)
        cls.objects.filter(pk__in=players.values("table")).update(version=F("version") + 1)
        for seat in set(players.values_list("seat", flat=True)):
            players.filter(seat=seat).update(name=ANONYMOUS % {"number": seat}, typist_visitor=None)

    @classmethod
    def give_back(cls, since: datetime, until: datetime) -> None:
        put_minutes_back(cls.objects.exclude(code=None), since, until)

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
            player.name, player.typist_visitor = name, visitor
            player.save()

    def reclaim(self, visitor: Visitor, seat: int) -> None:
        """Take over from someone who has not bet, so that the game needn't wait for ever."""
        with self.locked():
            if not self.seats_of(visitor):
                raise NotYours
            if (player := self.seats.get(seat)) not in self.awaited() or not player:
                raise Stale
            if player.visitor == visitor:
                return
            if player not in self.may_free(visitor):
                raise NotYours(_("Dale un minuto antes de liberar su sitio."))
            if player.is_vacant:
                self._vacate([player], visitor)  # whoever stood in keeps their own seat
            else:
                self._unseat(player.visitor, visitor, has_left=False)

    def leave(self, visitor: Visitor) -> None:
        """Give up one's seats to someone who stays. The last to go ends the game."""
        with self.locked():
            if not self.seats_of(visitor):
                raise NotYours
            if others := [p.visitor for p in self.seats.values() if p.visitor != visitor]:
                self._unseat(visitor, others[0], has_left=True)
            elif not self.is_over:
                self.advance(outcome=Outcome.ABANDONED)

    @classmethod
    def withdraw(cls, visitor: Visitor) -> None:
        for table in cls.played_by(visitor).filter(ended_at=None).exclude(code=None):
            table.leave(visitor)

    def _unseat(self, gone: Visitor, stand_in: Visitor, has_left: bool) -> None:
        """Take all of one visitor's seats from them, and keep their own for their return."""
        players = [player for player in self.seats.values() if player.visitor == gone]
        for player in players:
            if not player.is_vacant:
                player.freed_visitor, player.freed_seated_at = gone, player.seated_at
                player.has_left = has_left
        # A creator's next game deletes their earlier ones, and this is no longer theirs to delete.
        creator = uuid4() if gone == self.creator_visitor else self.creator_visitor
        self._vacate(players, stand_in, creator_visitor=creator)

    def _vacate(self, players: list[Player], stand_in: Visitor, **changes: Any) -> None:
        """Hand seats to a visitor, to play until someone takes them."""
        if not self.shown_code:
            changes |= new_code()
        if all(player in players for player in self.awaited()):
            changes["moved_at"] = timezone.now()  # the stand-in has kept nobody waiting yet
        self.advance(**changes)
        for player in players:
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
