"""The rows from which a position is read."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from tresenraya import rules


class Move(models.Model):
    """One mark on the board. Odd numbers are X's."""

    match = models.ForeignKey(
        "Match", models.CASCADE, related_name="moves", db_index=False, verbose_name=_("partida")
    )
    number = models.PositiveSmallIntegerField(_("número"))
    cell = models.PositiveSmallIntegerField(_("casilla"))

    class Meta:
        verbose_name = _("jugada")
        verbose_name_plural = _("jugadas")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(name="tresenraya_one_move_a_turn", fields=["match", "number"]),
            models.UniqueConstraint(name="tresenraya_one_mark_a_cell", fields=["match", "cell"]),
        ]

    def __str__(self) -> str:
        return f"{self.number}. {rules.mark_of(self.number - 1)}"
