"""A round, and the scores that it leaves."""

from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.activities import MOST_POINTS, Activity, activity_of, title_of


class Round(models.Model):
    """One game, played by the whole room at once."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="rounds", db_index=False, verbose_name=_("sala")
    )
    number = models.PositiveIntegerField(_("número"))
    game = models.CharField(_("juego"), max_length=100)
    options = models.JSONField(_("opciones"), default=dict)
    started_at = models.DateTimeField(_("comienzo"), default=timezone.now)
    deadline = models.DateTimeField(_("hora límite"), null=True)
    closed_at = models.DateTimeField(_("fin"), null=True)
    is_void = models.BooleanField(_("anulada"), default=False)

    class Meta:
        verbose_name = _("ronda")
        verbose_name_plural = _("rondas")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(name="classroom_rounds_in_order", fields=["room", "number"]),
            models.UniqueConstraint(
                name="classroom_one_open_round", fields=["room"], condition=Q(closed_at=None)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.title}"

    @property
    def title(self) -> str:
        """The name of its game."""
        return title_of(self.game)

    @cached_property
    def activity(self) -> Activity:
        """Its game's side of it."""
        return activity_of(self.game)(self)


class Score(models.Model):
    """A pupil's points for a round, written once, as it closes."""

    round = models.ForeignKey(
        Round, models.CASCADE, related_name="scores", db_index=False, verbose_name=_("ronda")
    )
    pupil = models.ForeignKey(
        "Pupil", models.CASCADE, related_name="scores", verbose_name=_("alumno")
    )
    points = models.PositiveSmallIntegerField(_("puntos"))
    detail = models.JSONField(_("detalle"), default=dict)

    class Meta:
        verbose_name = _("puntuación")
        verbose_name_plural = _("puntuaciones")
        constraints = [
            models.UniqueConstraint(name="classroom_one_score_each", fields=["round", "pupil"]),
            models.CheckConstraint(
                name="classroom_points_in_range", condition=Q(points__lte=MOST_POINTS)
            ),
        ]

    def __str__(self) -> str:
        return str(self.points)

    @property
    def description(self) -> str:
        """How the points came about."""
        return self.round.activity.describe(self.detail)
