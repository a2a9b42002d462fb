"""Dados in a room: an experiment in probability."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import Model
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from config.classroom.models import Activity, Detail, Entry, Reasoning, Result
from config.core.models import Outcome
from dados import solver
from dados.forms import ExperimentForm
from dados.models import Experiment, Trial
from dados.presenters.experiments import pooled, reason


class Laboratory(Activity):
    model = Trial
    form_class = ExperimentForm
    rule = gettext_lazy(
        "Predecir el resultado más probable da 10 puntos; otro, en proporción a su probabilidad. "
        "La suerte no cuenta, y con un solo dado no hay puntos."
    )
    ends_by_itself = False  # the class still has its chart to talk about
    labels = {"prediction": gettext_lazy("Predicción")}
    legend = gettext_lazy("Dados: la predicción es el resultado que se esperaba ver más veces.")
    partial = "dados/_projector.html"
    stylesheets = ("dados/faces.css", "dados/experiment_wall.css")

    @cached_property
    def experiment(self) -> Experiment:
        """The round's pooled rolls."""
        return Experiment.objects.get(round=self.round)

    def start(self, entries: Sequence[Entry]) -> list[Model]:
        self.experiment = Experiment.for_round(self.round, **self.round.options)
        return [self.experiment, *self.deal(entries)]

    def deal(self, entries: Sequence[Entry]) -> list[Model]:
        shared = {"experiment": self.experiment, "counts": self.experiment.blank()}
        trials = [Trial(entry=entry, visitor=entry.visitor, **shared) for entry in entries]
        for entry, trial in zip(entries, trials, strict=True):
            entry.url, entry.note = trial.get_absolute_url(), "?"
        return [*trials]

    def report(self, entry: Entry, game: Any) -> None:
        entry.report(is_over=game.is_over, note=str(game.rolled))

    def close(self, moment: datetime) -> dict[int, Result]:
        experiment = self.experiment
        experiment.is_revealed = True
        experiment.save(update_fields=["is_revealed"])
        self.end_games(self.games(), Outcome.FINISHED)
        return {
            id: Result(
                solver.prediction_points(experiment.thrown, prediction) if prediction else 0,
                {"prediction": prediction, "rolled": sum(counts)},
            )
            for id, prediction, counts in self.games().values_list("entry", "prediction", "counts")
            if prediction or any(counts)
        }

    def projector(self) -> dict[str, Any]:
        experiment = self.experiment
        return {
            "chart": pooled(experiment),
            "dice": experiment.thrown,
            "is_revealed": experiment.is_revealed,
            "reason": reason(experiment),
        }

    def describe(self, detail: Detail) -> str:
        if not detail["prediction"]:
            return _("Sin predicción")
        words = ngettext(
            "Predicción %(prediction)d, con %(rolled)d tirada",
            "Predicción %(prediction)d, con %(rolled)d tiradas",
            detail["rolled"],
        )
        return words % detail

    def figures(self, detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        return {"prediction": detail["prediction"]} if detail["prediction"] else {}
