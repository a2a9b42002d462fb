"""What a viewer sees of a pupil's part in an experiment."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.classroom.screens.seat import SeatPresenter
from config.core.charts import Chart, chart
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from dados import rules, solver
from dados.models import Experiment, Trial
from dados.models.experiments import BATCHES
from dados.presenters.grids import Grid, sums_grid
from dados.solver import Dice


class Reason(NamedTuple):
    """Why one sum was to be expected most: the table, and what it shows."""

    grid: Grid
    remarks: list[str]


def histogram(
    caption: str, dice: Dice, counts: Sequence[int], with_expected: bool, chosen: int | None = None
) -> Chart:
    """How often each result came up, and if asked, how often it was to be expected."""
    total, chances, results = sum(counts), solver.chances(dice), rules.results(len(dice))
    expected = {result: float(chances.get(result, 0) * total) for result in results}
    caption %= {"count": total}
    if with_expected:
        caption += " · " + _("a rayas, lo esperado")
    values = dict(zip(results, counts, strict=True))
    return chart(caption, values, expected if with_expected else None, chosen)


def pooled(experiment: Experiment) -> Chart:
    """The whole class's rolls."""
    caption = _("Tiradas de la clase: %(count)d")
    return histogram(caption, experiment.thrown, experiment.counts, experiment.is_revealed)


def reason(experiment: Experiment, prediction: int | None = None) -> Reason | None:
    """The table of two dice with their likeliest sum lit, once predicting is over."""
    if experiment.dice == 1 or not experiment.is_revealed:
        return None
    dice = experiment.thrown
    ways, [best] = solver.ways(dice), solver.likeliest(dice)
    text = _("El %(sum)d es la suma más probable: está en %(cells)d de las 36 casillas.")
    remarks = [text % {"sum": best, "cells": ways[best]}]
    if not prediction or prediction == best:
        return Reason(sums_grid(dice, [best]), remarks)
    text = _("La predicción, el %(sum)d, está en %(cells)d.")
    remarks.append(text % {"sum": prediction, "cells": ways.get(prediction, 0)})
    return Reason(sums_grid(dice, [best], [prediction]), remarks)


class TrialPresenter(Presenter[Trial]):
    """A pupil's small sample and, in time, the class's large one."""

    def __init__(self, trial: Trial, visitor: Visitor) -> None:
        super().__init__(trial, visitor)
        experiment = trial.experiment
        self.is_player = visitor == trial.visitor
        self.room = SeatPresenter.beside(trial.entry, visitor)
        self.live = self.room.following(trial)
        self.nickname, self.dice = trial.entry.nickname, experiment.thrown
        self.results, self.batches = rules.results(experiment.dice), BATCHES
        self.rolled, self.left = trial.rolled, experiment.limit - trial.rolled
        self.last = trial.last or [""] * experiment.dice
        may_act = self.is_player and not trial.is_over
        self.can_predict = may_act and not (trial.prediction or experiment.is_revealed)
        self.can_roll = may_act and not self.can_predict
        # A classmate's prediction would be there to copy.
        self._prediction = trial.prediction if self.is_player or experiment.is_revealed else None
        caption = _("Tus tiradas: %(count)d") if self.is_player else _("Sus tiradas: %(count)d")
        self.own = histogram(
            caption, self.dice, trial.counts, experiment.is_revealed, self._prediction
        )
        self.reason = reason(experiment, self._prediction)

    @property
    def grid(self) -> Grid | None:
        """The table of sums, from which to predict."""
        return sums_grid(self.dice) if len(self.dice) > 1 else None

    @property
    def pooled(self) -> Chart | None:
        """The class's rolls, as they ended or as the host showed them. Only the wall is live."""
        experiment = self._game.experiment
        if not self.room.is_racing:
            return pooled(experiment)
        if not experiment.revealed_counts:
            return None
        caption = _("Tiradas de la clase: %(count)d (al mostrar lo esperado)")
        return histogram(caption, self.dice, experiment.revealed_counts, with_expected=True)

    @property
    def status(self) -> Status:
        if not self.is_over:
            return "playing"
        if self.room.is_racing:
            return "waiting"
        if len(self.dice) == 1:
            return "draw"
        return "won" if self._prediction in solver.likeliest(self.dice) else "lost"

    @cached_property
    def next_page(self) -> str:
        return self.room.next_page

    @property
    def headline(self) -> str:
        """How the trial stands, in a few words."""
        if self.can_predict:
            return (
                _("¿Qué suma saldrá más veces?")
                if len(self.dice) > 1
                else _("¿Qué número saldrá más veces?")
            )
        said = (
            _("Predicción: %(result)d") % {"result": self._prediction} if self._prediction else ""
        )
        left = ngettext("Queda %d tirada", "Quedan %d tiradas", self.left) % self.left
        return " · ".join(filter(None, (said, left if self.can_roll else ""))) or _("Experimento")
