"""The rows of a board."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Guess(models.Model):
    """One row of a board. Its clues follow from the secret."""

    board = models.ForeignKey(
        "Board", models.CASCADE, related_name="guesses", db_index=False, verbose_name=_("partida")
    )
    number = models.PositiveSmallIntegerField(_("número"))
    digits = models.CharField(_("cifras"), max_length=10)

    class Meta:
        verbose_name = _("intento")
        verbose_name_plural = _("intentos")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                name="claveseccreta_one_guess_a_row", fields=["board", "number"]
            )
        ]

    def __str__(self) -> str:
        return self.digits
