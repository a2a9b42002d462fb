"""What is played at a table: bets and rolls."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _


class Bet(models.Model):
    """A player's number for one round, or one of their counters, and how early it was entered."""

    table = models.ForeignKey(
        "Table", models.CASCADE, related_name="bets", db_index=False, verbose_name=_("partida")
    )
    player = models.ForeignKey(
        "Player", models.CASCADE, related_name="bets", db_index=False, verbose_name=_("jugador")
    )
    round = models.PositiveSmallIntegerField(_("ronda"), default=1)
    number = models.PositiveSmallIntegerField(_("número"))
    order = models.PositiveSmallIntegerField(_("orden"))
    counter = models.PositiveSmallIntegerField(_("ficha"), default=1)

    class Meta:
        db_table = "bets"
        verbose_name = _("apuesta")
        verbose_name_plural = _("apuestas")
        ordering = ["round", "order"]
        constraints = [
            models.UniqueConstraint(
                name="dados_bets_are_in_order", fields=["table", "round", "order"]
            ),
            models.UniqueConstraint(
                name="dados_one_bet_a_counter", fields=["player", "round", "counter"]
            ),
            models.CheckConstraint(
                name="dados_bet_can_come_up", condition=Q(number__range=(1, 12))
            ),
        ]

    def __str__(self) -> str:
        return str(self.number)


class Roll(models.Model):
    """One throw. With two dice, `face` is their sum."""

    table = models.ForeignKey(
        "Table", models.CASCADE, related_name="rolls", db_index=False, verbose_name=_("partida")
    )
    number = models.PositiveIntegerField(_("número"))
    face = models.PositiveSmallIntegerField(_("cara"))
    second = models.PositiveSmallIntegerField(_("segundo dado"), default=0)
    winner_seat = models.PositiveSmallIntegerField(_("sitio que acierta"), default=0)
    round = models.PositiveSmallIntegerField(_("ronda"), default=1)

    class Meta:
        verbose_name = _("tirada")
        verbose_name_plural = _("tiradas")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(name="dados_rolls_are_in_order", fields=["table", "number"]),
            models.CheckConstraint(name="dados_roll_can_come_up", condition=Q(face__range=(1, 12))),
        ]

    def __str__(self) -> str:
        return str(self.face)
