"""Who plays each seat of a table, and what happens when someone goes."""

from datetime import datetime
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.invitations import new_code
from config.core.models import PATIENCE, Outcome
from config.core.names import name_key
from config.core.refusals import NotYours, Refusal, Stale
from config.core.visitors import Visitor
from dados.models.players import Player

if TYPE_CHECKING:
    from dados.models.games import Table


class Seating:
    """A table's seats. Each always has a visitor: someone at the table plays the vacant ones."""

    def __init__(self, table: "Table") -> None:
        self.table = table

    @property
    def overdue_at(self) -> datetime:
        """When those who have yet to bet come to count as absent."""
        return min(self.table.moved_at, self.table.active_at) + PATIENCE

    def awaited(self) -> list[Player]:
        """The players without whom the game cannot go on."""
        table = self.table
        if table.pair:
            return table.race.awaited
        if table.target:
            return [table.seats[table.turn]] if table.turn else []
        return [player for player in table.seats.values() if not player.has_bet()]

    def seats_of(self, visitor: Visitor) -> list[int]:
        """The seats that a visitor plays: none for a watcher, all of them on one screen."""
        return [seat for seat, player in self.table.seats.items() if player.visitor == visitor]

    def free_seats(self) -> list[int]:
        """The seats that anyone may take."""
        table = self.table
        vacant = [p for p in table.seats.values() if p.is_vacant and not table.is_over]
        return [player.seat for player in vacant if table.target or not player.has_bet()]

    def former_seat(self, visitor: Visitor) -> Player | None:
        """The seat that the visitor lost or left."""
        return next((p for p in self.table.seats.values() if p.freed_visitor == visitor), None)

    def seats_for(self, visitor: Visitor) -> list[int]:
        """The seats that this visitor may take: the free ones, and their own even after a bet."""
        former = self.former_seat(visitor)
        return self.free_seats() + ([former.seat] if former and former.is_vacant else [])

    def may_free(self, visitor: Visitor) -> list[Player]:
        """Whose seats the visitor may free after a minute, or as a plain game's creator, now."""
        table = self.table
        is_creator = visitor == table.creator_visitor and not table.target
        has_waited = is_creator or timezone.now() >= self.overdue_at
        if table.is_over or not (has_waited and self.seats_of(visitor)):
            return []
        return [player for player in self.awaited() if player.visitor != visitor]

    def share(self, visitor: Visitor) -> None:
        """Open every seat but the first to guests."""
        table = self.table
        with table.locked():
            self._check_creator(visitor)
            if table.level:
                raise Refusal(_("Contra la máquina no hay sitio para nadie más."))
            if not table.is_shared:
                table.advance(moved_at=timezone.now(), **new_code())
                table.players.filter(seat__gt=1).update(is_vacant=True)
                vars(table).pop("seats", None)

    def join(self, visitor: Visitor, seat: int) -> None:
        """Take a free seat."""
        with self.table.locked():
            if self.seats_of(visitor):
                return
            if seat not in self.seats_for(visitor):
                raise NotYours(_("Ese sitio ya está ocupado."))
            self._seat(seat, visitor)

    def rename(self, visitor: Visitor, seat: int, name: str) -> None:
        """Correct the name of one's own seat."""
        table = self.table
        with table.locked():
            if seat not in self.seats_of(visitor):
                raise NotYours
            if name_key(name) in (name_key(p.name) for s, p in table.seats.items() if s != seat):
                raise Refusal(_("Ese nombre está repetido. Elige otro."))
            player = table.seats[seat]
            if name != player.name:
                table.advance()
            player.name, player.typist_visitor = name, visitor
            player.save()

    def reclaim(self, visitor: Visitor, seat: int) -> None:
        """Take over from someone who has not bet, so that the game needn't wait for ever."""
        with self.table.locked():
            if not self.seats_of(visitor):
                raise NotYours
            if (player := self.table.seats.get(seat)) not in self.awaited() or not player:
                raise Stale
            if player.visitor == visitor:
                return
            if player not in self.may_free(visitor):
                raise NotYours(_("Dale un minuto antes de liberar su sitio."))
            if player.is_vacant:
                self._vacate([player], visitor)  # whoever stood in keeps their own seat
            else:
                self.unseat(player.visitor, visitor, has_left=False)

    def leave(self, visitor: Visitor) -> None:
        """Give up one's seats to someone who stays. The last to go ends the game."""
        table = self.table
        with table.locked():
            if not self.seats_of(visitor):
                raise NotYours
            if others := [p.visitor for p in table.seats.values() if p.visitor != visitor]:
                self.unseat(visitor, others[0], has_left=True)
            elif not table.is_over:
                table.advance(outcome=Outcome.ABANDONED)

    def unseat(self, gone: Visitor, stand_in: Visitor, has_left: bool) -> None:
        """Take all of one visitor's seats from them, and keep their own for their return."""
        table = self.table
        players = [player for player in table.seats.values() if player.visitor == gone]
        for player in players:
            if not player.is_vacant:
                player.freed_visitor, player.freed_seated_at = gone, player.seated_at
                player.has_left = has_left
        # A creator's next game deletes their earlier ones, and this is no longer theirs to delete.
        creator = uuid4() if gone == table.creator_visitor else table.creator_visitor
        self._vacate(players, stand_in, creator_visitor=creator)

    def _vacate(self, players: list[Player], stand_in: Visitor, **changes: Any) -> None:
        """Hand seats to a visitor, to play until someone takes them."""
        if not self.table.shown_code:
            changes |= new_code()
        if all(player in players for player in self.awaited()):
            changes["moved_at"] = timezone.now()  # the stand-in has kept nobody waiting yet
        self.table.advance(**changes)
        for player in players:
            player.visitor, player.is_vacant = stand_in, True
            player.save()

    def _check_creator(self, visitor: Visitor) -> None:
        """Refuse anyone but the creator."""
        if visitor != self.table.creator_visitor:
            raise NotYours(_("Eso solo puede hacerlo quien creó la partida."))

    def _seat(self, seat: int, visitor: Visitor) -> None:
        """Hand a seat to a visitor, who has a minute from now."""
        self.table.advance(moved_at=timezone.now())
        player = self.table.seats[seat]
        player.visitor, player.seated_at, player.is_vacant = visitor, timezone.now(), False
        player.save()
