"""The race of sums: each player places six counters unseen, and all run on the same rolls."""

from collections.abc import Iterable
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from django.db import models, transaction
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from config.core.models import Outcome
from config.core.refusals import NotYours, Refusal, Stale
from config.core.visitors import Visitor
from dados import solver
from dados.models.moves import Bet, Roll
from dados.models.players import Player
from dados.solver import COUNTERS, Placing, running

if TYPE_CHECKING:
    from dados.models.games import Table

MACHINE_SEAT = 2


class Machine(models.TextChoices):
    """The machine's levels."""

    EASY = "easy", gettext_lazy("Máquina fácil")
    MEDIUM = "medium", gettext_lazy("Máquina media")
    PERFECT = "perfect", gettext_lazy("Máquina perfecta")


class Race:
    """The play at a table that has a pair of dice for a race. It is a match of one round."""

    def __init__(self, table: "Table") -> None:
        self.table, self.dice = table, solver.as_dice(table.pair or ())

    @cached_property
    def placings(self) -> dict[int, Placing]:
        """The counters of each seat that has placed them. Pages must ask `shown_to`."""
        seats = {player.pk: seat for seat, player in self.table.seats.items()}
        placings: dict[int, Placing] = {}
        for player, total in self.table.bets.values_list("player", "number"):
            placings[seats[player]] = (*placings.get(seats[player], ()), total)
        return placings

    @cached_property
    def rolls(self) -> list[solver.Roll]:
        """What the dice have shown, in order."""
        stored = [] if self.awaited else self.table.rolls.values_list("face", "second")
        return [(total - second, second) for total, second in stored]

    @property
    def awaited(self) -> list[Player]:
        """The players who have yet to place their counters."""
        return [player for seat, player in self.table.seats.items() if seat not in self.placings]

    @property
    def winners(self) -> list[Player]:
        """Whoever cleared their counters first. Several may do so on one roll."""
        return [player for player in self.table.seats.values() if player.score]

    def own_seats(self, visitor: Visitor) -> list[int]:
        """The seats in which the visitor races: not the machine's, nor those they stand in for."""
        table = self.table
        machine = MACHINE_SEAT if table.level else None
        mine = table.seating.seats_of(visitor)
        return [seat for seat in mine if seat != machine and not table.seats[seat].is_vacant]

    def shown_to(self, visitor: Visitor) -> dict[int, Placing]:
        """The placings that a visitor may see: until all are in, only one that is theirs alone."""
        if not self.awaited:
            return self.placings
        own = self.own_seats(visitor)
        return {seat: placing for seat, placing in self.placings.items() if own == [seat]}

    def begin(self) -> None:
        """Have the machine, if it plays, place before it can know anybody else's counters."""
        if self.table.level:
            placing = solver.choose_placing(self.dice, self.table.level, SystemRandom())
            self._store(MACHINE_SEAT, placing)

    def rematch(self) -> dict[str, Any]:
        """The fields of the next race. If this one had other dice, they change again."""
        is_ordinary = self.dice == solver.ORDINARY_PAIR
        pair = self.dice if is_ordinary else solver.next_pair([self.dice], SystemRandom())
        return {"pair": pair, "level": self.table.level}

    def place(self, visitor: Visitor, seat: int, sums: Iterable[int]) -> None:
        """Store a seat's counters. Players on several phones may do so at the same moment."""
        with self.table.locked():
            self.table.race.put(visitor, seat, sums)  # read afresh under the lock

    def put(self, visitor: Visitor, seat: int, sums: Iterable[int]) -> None:
        """The same, in a transaction that keeps any other move out already."""
        table, placing = self.table, tuple(sorted(sums))
        if not (mine := table.seating.seats_of(visitor)):
            raise NotYours
        if seat not in mine:
            raise NotYours(_("Ese sitio es de otra persona: apuesta desde su pantalla."))
        table.check_in_progress()
        if seat in self.placings:
            raise Stale(_("Esas fichas ya estaban colocadas."))
        if never := set(placing).difference(solver.ways(self.dice)):
            raise Refusal(_("Con estos dados no puede salir %(sum)d.") % {"sum": min(never)})
        table.advance(moved_at=timezone.now())
        self._store(seat, placing)

    def _store(self, seat: int, placing: Placing) -> None:
        """Write a bet for each counter, after those that were placed sooner."""
        player, earlier = self.table.seats[seat], COUNTERS * len(self.placings)
        Bet.objects.bulk_create(
            Bet(table_id=self.table.pk, player=player, number=total, counter=n, order=earlier + n)
            for n, total in enumerate(placing, 1)
        )
        self.placings[seat], self.rolls = placing, []

    def roll(self, visitor: Visitor, version: int | None, to_the_end: bool) -> None:
        """Throw the dice once, or until somebody has no counter left."""
        table, rng = self.table, SystemRandom()
        if not table.seating.seats_of(visitor):
            raise NotYours
        table.expect(version)
        table.check_in_progress()
        if self.awaited:
            raise Refusal(_("Faltan fichas por colocar."))
        new = (
            running.run_out(self.dice, self.placings.values(), self.rolls, rng)
            if to_the_end
            else [solver.throw(self.dice, rng)]
        )
        rolls = self.rolls + new
        first = [seat for seat, one in self.placings.items() if running.is_cleared(one, rolls)]
        with transaction.atomic():
            table.advance(outcome=Outcome.DRAW if first[1:] else Outcome.WON if first else "")
            Roll.objects.bulk_create(
                Roll(table_id=table.pk, number=number, face=sum(roll), second=roll[1])
                for number, roll in enumerate(new, len(self.rolls) + 1)
            )
            for player in (table.seats[seat] for seat in first):
                player.score = 1
                player.save(update_fields=["score"])
        self.rolls = rolls
