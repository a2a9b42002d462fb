"""A game's place in a room's tournament."""

from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Entry, Round
from tresenraya.rules import Game, other

if TYPE_CHECKING:
    from tresenraya.models.games import Match


class Pairing(models.Model):
    """Who meets whom in a round. The machine's side has no entry."""

    match = models.OneToOneField("Match", models.CASCADE, verbose_name=_("partida"))
    round = models.ForeignKey(Round, models.CASCADE, related_name="+", verbose_name=_("ronda"))
    x_entry = models.ForeignKey(
        Entry, models.CASCADE, null=True, related_name="+", verbose_name="X"
    )
    o_entry = models.ForeignKey(
        Entry, models.CASCADE, null=True, related_name="+", verbose_name="O"
    )
    # A pupil who is away gets the machine, which neither holds the round up nor uses up their turn.
    is_spare = models.BooleanField(_("de reserva"), default=False)

    class Meta:
        verbose_name = _("emparejamiento")
        verbose_name_plural = _("emparejamientos")

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    @property
    def entry_ids(self) -> dict[str, int]:
        """The ids of its entries, by their marks."""
        return {mark: id for mark, id in (("X", self.x_entry_id), ("O", self.o_entry_id)) if id}

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Those entries, read in one query."""
        found = Entry.objects.beside_games().in_bulk(self.entry_ids.values())
        return {mark: found[id] for mark, id in self.entry_ids.items()}

    def entry_for(self, mark: str) -> Entry:
        """A side's entry or, for a watcher, any."""
        return self.entries.get(mark) or next(iter(self.entries.values()))

    def mark_of(self, entry: Entry) -> str:
        """The mark that one of its entries plays."""
        return "X" if entry.pk == self.x_entry_id else "O"

    def part(self, mark: str, is_rival_idle: bool) -> "Match":
        """Have both pupils open against the machine, and give the new game of the one with `mark`.

        That one keeps any move of theirs. Their rival has made none, and keeps this game, which
        their page is showing.
        """
        match, goes, stays = self.match, self.entry_ids[mark], self.entry_ids[other(mark)]
        level, visitors = self.round.options["level"], {"X": match.x_visitor, "O": match.o_visitor}
        own = type(match).objects.create(
            room_id=match.room_id,
            size=match.size,
            line=match.line,
            opponent=level,
            side="X",
            x_visitor=visitors[mark],
        )
        own.store_moves(own.answered(match.game), 0)
        Pairing.objects.create(match=own, round=self.round, x_entry_id=goes)
        Entry.objects.filter(pk=goes).update(url=own.get_absolute_url(), note="X")
        Entry.objects.filter(pk=stays).update(note="X")
        match.advance(
            opponent=level,
            x_visitor=visitors[other(mark)],
            o_visitor=None,
            moved_at=timezone.now(),
        )
        match.store_moves(Game(match.size, match.line), len(match.game.moves))
        self.x_entry_id, self.o_entry_id, self.is_spare = stays, None, is_rival_idle
        self.save()
        return own
