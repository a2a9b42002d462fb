"""A game's place in a room's tournament."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Pupil, Round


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
