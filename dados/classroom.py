"""Dados in a room: an experiment in probability."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from config.classroom.activities import Activity, Detail, Reasoning, Result
from config.classroom.models import Pupil, ending
from config.core.models import Outcome
from config.core.visitors import Visitor
from dados import rules
from dados.forms import ExperimentForm
from dados.models import Experiment, Trial
from dados.presenters.experiments import pooled


class Laboratory(Activity):
    form_class = ExperimentForm
    rule = gettext_lazy(
        "Predecir un resultado de los más probables da 10 puntos; otro, en proporción a su "
        "probabilidad. La suerte no cuenta."
    )
    legend = gettext_lazy("Dados: la predicción es el resultado que se esperaba ver más veces.")
    partial = "dados/_projector.html"

    @cached_property
    def experiment(self) -> Experiment:
        """The round's pooled rolls."""
        return Experiment.objects.get(round=self.round)

    def start(self, pupils: Sequence[Pupil]) -> None:
        experiment = self.experiment = Experiment(round=self.round, **self.round.options)
        experiment.counts = experiment.blank()
        experiment.save()
        Trial.objects.bulk_create(self._trial(pupil) for pupil in pupils)

    def admit(self, pupil: Pupil) -> None:
        self._trial(pupil).save()

    def _trial(self, pupil: Pupil) -> Trial:
        """A pupil's trial, not yet saved."""
        return Trial(
            experiment=self.experiment,
            pupil=pupil,
            visitor=pupil.visitor,
            counts=self.experiment.blank(),
        )

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        self._own(pupil).update(visitor=visitor, version=F("version") + 1)

    def games(self) -> dict[int, Trial]:
        trials = self.experiment.trials.only(
            "experiment", "pupil", "outcome", "prediction", "counts"
        )
        return {trial.pupil_id: trial for trial in trials.order_by("pupil_id")}

    def _own(self, pupil: Pupil) -> QuerySet[Trial]:
        """The pupil's trial, if they have one."""
        return Trial.objects.filter(experiment__round=self.round, pupil=pupil.pk)

    def game_of(self, pupil: Pupil) -> Trial | None:
        return next(iter(self._own(pupil).only("outcome")), None)

    def note(self, pupil_id: int, game: Any) -> str:
        return str(game.rolled) if game.prediction or game.rolled else "?"

    def close(self, moment: datetime) -> dict[int, Result]:
        experiment = self.experiment
        experiment.is_revealed = True
        experiment.save(update_fields=["is_revealed"])
        experiment.trials.filter(outcome="").update(**ending(Outcome.FINISHED, moment))
        return {
            id: Result(
                rules.prediction_points(experiment.dice, trial.prediction)
                if trial.prediction
                else 0,
                {"prediction": trial.prediction, "rolled": trial.rolled},
            )
            for id, trial in self.games().items()
            if trial.prediction or trial.rolled
        }

    def projector(self) -> dict[str, Any]:
        return {"chart": pooled(self.experiment), "is_revealed": self.experiment.is_revealed}

    @staticmethod
    def describe(detail: Detail) -> str:
        if not detail["prediction"]:
            return _("Sin predicción")
        words = ngettext(
            "Predicción %(prediction)d, con %(rolled)d tirada",
            "Predicción %(prediction)d, con %(rolled)d tiradas",
            detail["rolled"],
        )
        return words % detail

    @staticmethod
    def figures(detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        return {_("Predicción"): detail["prediction"]} if detail["prediction"] else {}
