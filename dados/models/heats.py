"""A race of sums in a room. Each pupil has a table of their own, and the host rolls for all."""

from random import SystemRandom
from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Entry, Round, moving
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from dados import solver
from dados.models.moves import Bet
from dados.solver import Dice, Placing, running

if TYPE_CHECKING:
    from dados.models.games import Table


class Heat(models.Model):
    """The dice and the rolls that a round's tables share."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="+", verbose_name=_("ronda"))
    pair = models.JSONField(_("caras"))
    throws = models.JSONField(_("tiradas"), default=list)
    # Each entry's id and counters. The first roll copies them here, which makes them public.
    field = models.JSONField(_("colocaciones"), default=list)

    class Meta:
        verbose_name = _("carrera de una sala")
        verbose_name_plural = _("carreras de las salas")

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    @cached_property
    def dice(self) -> Dice:
        """Its two dice."""
        return solver.as_dice(self.pair)

    @property
    def rolls(self) -> list[solver.Roll]:
        """What the dice have shown, in order."""
        return list(map(tuple, self.throws))

    @property
    def placings(self) -> dict[int, Placing]:
        """Everyone's counters by entry, or none before the race has begun."""
        return {entry: tuple(placing) for entry, placing in self.field}

    @property
    def winners(self) -> list[int]:
        """The entries that have cleared their counters."""
        return [id for id, one in self.placings.items() if running.is_cleared(one, self.throws)]

    @staticmethod
    def place(table: "Table", visitor: Visitor, seat: int, sums: list[int]) -> None:
        """Store a pupil's counters, unless the others' are in sight already."""
        entry = Entry.of(table)
        if not entry or entry.visitor != visitor:
            raise NotYours
        with moving(table, entry):
            if table.heat.throws:
                raise Refusal(_("La carrera ya ha empezado."))
            table.race.put(visitor, seat, sums)

    @classmethod
    def roll(cls, room: Classroom, visitor: Visitor, version: int | None, to_the_end: bool) -> None:
        """Throw the dice for the whole room. The roll that wins the race closes its round."""
        with room.locked():
            room.check_host(visitor)
            room.expect(version)
            heat = cls.objects.filter(round__room=room, round__closed_at=None).first()
            if not heat:
                raise Refusal(_("No hay ninguna carrera en marcha."))
            if room.paused_at:
                raise Refusal(_("La ronda está en pausa."))
            heat.run(to_the_end)
            if not heat.field:
                raise Refusal(_("Espera a que alguien coloque sus fichas."))
            if heat.winners:
                room.referee.close(timezone.now())
            else:
                room.advance()

    def run(self, to_the_end: bool) -> None:
        """Add one roll or all that are left, if anybody races. Call it under the room's lock."""
        self.field, rng = self.field or self._placed(), SystemRandom()
        if to_the_end:
            self.throws += running.run_out(self.dice, self.placings.values(), self.rolls, rng)
        elif self.field:
            self.throws.append(solver.throw(self.dice, rng))
        self.save(update_fields=["field", "throws"])

    def _placed(self) -> list[tuple[int, list[int]]]:
        """Each entry's bets."""
        placings: dict[int, list[int]] = {}
        bets = Bet.objects.filter(table__entry__round=self.round_id)
        for entry, total in bets.values_list("table__entry", "number"):
            placings.setdefault(entry, []).append(total)
        return sorted(placings.items())
