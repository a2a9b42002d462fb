"""Problemas as stored."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from config.problems.models import Attempt, Problem, Sheet


class DadosProblem(Problem):
    """A question of chance, and its options."""

    class Meta:
        verbose_name = _("problema")
        verbose_name_plural = _("problemas")


class DadosAttempt(Attempt):
    """A visitor's go at a problem."""

    problem = models.ForeignKey(
        DadosProblem, models.CASCADE, related_name="attempts", verbose_name=_("problema")
    )

    class Meta(Attempt.Meta):
        verbose_name = _("partida de problema")
        verbose_name_plural = _("partidas de problema")


class DadosSheet(Sheet):
    """Problems to print."""

    class Meta(Sheet.Meta):
        verbose_name = _("hoja de problemas")
        verbose_name_plural = _("hojas de problemas")
