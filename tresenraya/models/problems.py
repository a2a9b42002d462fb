"""Problemas as stored."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from config.problems.models import Attempt, Problem, Sheet


class TresProblem(Problem):
    """A position, and a line that wins it."""

    class Meta:
        verbose_name = _("problema")
        verbose_name_plural = _("problemas")


class TresAttempt(Attempt):
    """A visitor's go at a problem."""

    problem = models.ForeignKey(
        TresProblem, models.CASCADE, related_name="attempts", verbose_name=_("problema")
    )

    class Meta(Attempt.Meta):
        verbose_name = _("partida de problema")
        verbose_name_plural = _("partidas de problema")


class TresSheet(Sheet):
    """Problems to print."""

    class Meta(Sheet.Meta):
        verbose_name = _("hoja de problemas")
        verbose_name_plural = _("hojas de problemas")
