"""Acertijos as stored."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from config.problems.models import Attempt, Problem, Sheet


class Riddle(Problem):
    """Some rows, their one key and the steps to it."""

    class Meta:
        verbose_name = _("acertijo")
        verbose_name_plural = _("acertijos")


class RiddleAttempt(Attempt):
    """A visitor's go at a riddle."""

    problem = models.ForeignKey(
        Riddle, models.CASCADE, related_name="attempts", verbose_name=_("acertijo")
    )

    class Meta(Attempt.Meta):
        verbose_name = _("partida de acertijo")
        verbose_name_plural = _("partidas de acertijo")


class RiddleSheet(Sheet):
    """Riddles to print."""

    class Meta(Sheet.Meta):
        verbose_name = _("hoja de acertijos")
        verbose_name_plural = _("hojas de acertijos")
