"""A room's experiment. It keeps counts, not a row for each roll."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from random import SystemRandom
from typing import Any, Self

from django.db import models
from django.db.models import F
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Entry, Round, moving
from config.core.models import Game, Outcome
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from dados import rules, solver

BATCHES = (1, 10, 100)
# The option for a pair from the stock. The others are how many ordinary dice.
OTHER_DICE = "other"


class Experiment(models.Model):
    """The whole class's rolls, kept pooled so that a roll costs the same in a room of any size."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="+", verbose_name=_("ronda"))
    dice = models.PositiveSmallIntegerField(_("dados"))
    # Each die's faces, unless they are ordinary ones.
    faces = models.JSONField(_("caras"), default=list)
    limit = models.PositiveIntegerField(_("tiradas por persona"))
    counts = models.JSONField(_("recuento"), default=list)
    is_revealed = models.BooleanField(_("forma esperada a la vista"), default=False)
    # No stream tells a phone of each classmate's roll, so phones get the counts of that moment.
    revealed_counts = models.JSONField(_("recuento al mostrarla"), default=list)

    class Meta:
        verbose_name = _("experimento")
        verbose_name_plural = _("experimentos")

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    @classmethod
    def for_round(cls, round: Round, dice: str, limit: int) -> Self:
        """A round's experiment, unsaved. Other dice differ from those that its room had lately."""
        if dice == OTHER_DICE:
            earlier = cls.objects.filter(round__room=round.room_id).order_by("-round__number")
            lately = [one.thrown for one in earlier.only("dice", "faces")[: len(solver.STOCK)]]
            pair = solver.next_pair(lately[::-1], SystemRandom())
            experiment = cls(round=round, dice=len(pair), faces=pair, limit=limit)
        else:
            experiment = cls(round=round, dice=int(dice), limit=limit)
        experiment.counts = experiment.blank()
        return experiment

    @property
    def thrown(self) -> solver.Dice:
        """Its dice."""
        return solver.as_dice(self.faces or [solver.ORDINARY] * self.dice)

    def blank(self) -> list[int]:
        """A count of nothing for each result."""
        return [0] * len(rules.results(self.dice))

    @classmethod
    def reveal(cls, room: Classroom, visitor: Visitor) -> None:
        """Show the expected shape to all, which ends predicting."""
        with room.hosting(visitor):
            latest = cls.objects.filter(round__room=room, round__number=room.round)
            latest.update(is_revealed=True, revealed_counts=F("counts"))


class Trial(Game):
    """One pupil's prediction and rolls."""

    experiment = models.ForeignKey(
        Experiment,
        models.CASCADE,
        related_name="trials",
        verbose_name=_("experimento"),
    )
    entry = models.OneToOneField(
        Entry, models.CASCADE, related_name="+", verbose_name=_("participación")
    )
    visitor = models.UUIDField(null=True, db_index=True)
    prediction = models.PositiveSmallIntegerField(_("predicción"), null=True)
    counts = models.JSONField(_("recuento"), default=list)
    last = models.JSONField(_("última tirada"), default=list)

    class Meta(Game.Meta):
        verbose_name = _("muestra")
        verbose_name_plural = _("muestras")

    def get_absolute_url(self) -> str:
        return reverse("dados:trial", args=[self.pk])

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        return cls.objects.filter(visitor=visitor)

    @classmethod
    def latest_open(cls, visitor: Visitor) -> None:
        """None: it is reached through its room."""

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet[Self]:
        """None: it goes with its room."""
        return cls.objects.none()

    @classmethod
    def deleted_with(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
        return [Classroom.objects.filter(pk__in=games.values("entry__round__room"))]

    def settle(self) -> bool:
        return bool((entry := Entry.of(self)) and entry.round.room.settle())

    @property
    def rolled(self) -> int:
        """How many times the pupil has rolled."""
        return int(sum(self.counts))

    def predict(self, visitor: Visitor, version: int | None, result: int) -> None:
        """Say which result will come up most."""
        with self._acting(visitor, version):
            if self.prediction or self.experiment.is_revealed:
                raise Refusal(_("Ya no se puede predecir."))
            if result not in rules.results(self.experiment.dice):
                raise Refusal(_("Ese resultado no puede salir."))
            self.advance(prediction=result)

    def roll(self, visitor: Visitor, version: int | None, times: int) -> None:
        """Roll that many times, or as many as are left."""
        experiment, rng = self.experiment, SystemRandom()
        dice, left = experiment.thrown, experiment.limit - self.rolled
        throws = [solver.throw(dice, rng) for _ in range(min(times, left))]
        drawn = Counter(map(sum, throws))

        def added(counts: list[int]) -> list[int]:
            return [count + drawn[result] for result, count in enumerate(counts, experiment.dice)]

        with self._acting(visitor, version):
            if not (self.prediction or experiment.is_revealed):
                raise Refusal(_("Antes de lanzar, haz tu predicción."))
            outcome = Outcome.FINISHED if times >= left else ""
            self.advance(counts=added(self.counts), last=throws[-1], outcome=outcome)
            experiment.counts = added(experiment.counts)
            experiment.save(update_fields=["counts"])

    @contextmanager
    def _acting(self, visitor: Visitor, version: int | None) -> Iterator[None]:
        """Refuse unless the pupil may act now, and read the experiment under the room's lock."""
        if visitor != self.visitor:
            raise NotYours
        if entry := Entry.of(self):
            entry.check_seated()
        self.expect(version)
        self.check_in_progress()
        with moving(self, entry):
            self.experiment.refresh_from_db(fields=["counts", "is_revealed"])
            yield
