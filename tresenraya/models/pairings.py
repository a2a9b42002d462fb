"""A game's place in a room's tournament."""

from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Pupil, Round
from tresenraya.rules import Game, other

if TYPE_CHECKING:
    from tresenraya.models.games import Match


class Pairing(models.Model):
    """Who meets whom in a round. The machine's side has no pupil."""

    match = models.OneToOneField("Match", models.CASCADE, verbose_name=_("partida"))
    round = models.ForeignKey(Round, models.CASCADE, related_name="+", verbose_name=_("ronda"))
    x_pupil = models.ForeignKey(
        Pupil, models.CASCADE, null=True, related_name="+", verbose_name="X"
    )
    o_pupil = models.ForeignKey(
        Pupil, models.CASCADE, null=True, related_name="+", verbose_name="O"
    )
    # A pupil who is away gets the machine, which neither holds the round up nor uses up their turn.
    is_spare = models.BooleanField(_("de reserva"), default=False)

    class Meta:
        verbose_name = _("emparejamiento")
        verbose_name_plural = _("emparejamientos")

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    @property
    def pupils(self) -> dict[str, Pupil]:
        """The pupils, by their marks."""
        return {mark: pupil for mark, pupil in (("X", self.x_pupil), ("O", self.o_pupil)) if pupil}

    def mark_of(self, pupil: Pupil) -> str:
        """The mark that one of its pupils plays."""
        return "X" if pupil.pk == self.x_pupil_id else "O"

    def part(self, mark: str, is_rival_idle: bool) -> "Match":
        """Have both pupils open against the machine, and give the new game of the one with `mark`.

        That one keeps any move of theirs. Their rival has made none, and keeps this game, which
        their page is showing.
        """
        match, goes, stays = self.match, self.pupils[mark], self.pupils[other(mark)]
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
        Pairing.objects.create(match=own, round=self.round, x_pupil=goes)
        match.advance(
            opponent=level,
            x_visitor=visitors[other(mark)],
            o_visitor=None,
            moved_at=timezone.now(),
        )
        match.store_moves(Game(match.size, match.line), len(match.game.moves))
        self.x_pupil, self.o_pupil, self.is_spare = stays, None, is_rival_idle
        self.save()
        return own
