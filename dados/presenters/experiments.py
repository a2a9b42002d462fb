"""What a viewer sees of a pupil's part in an experiment."""

from collections.abc import Sequence
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.classroom.screens.seat import SeatPresenter
from config.core.charts import Chart, chart
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from dados import rules
from dados.models import Experiment, Trial
from dados.models.experiments import BATCHES


def histogram(
    caption: str, dice: int, counts: Sequence[int], with_expected: bool, chosen: int | None = None
) -> Chart:
    """How often each result came up, and if asked, how often it was to be expected."""
    total = sum(counts)
    expected = {result: float(chance * total) for result, chance in rules.chances(dice).items()}
    caption %= {"count": total}
    if with_expected:
        caption += " · " + _("a rayas, lo esperado")
    values = dict(zip(rules.results(dice), counts, strict=True))
    return chart(caption, values, expected if with_expected else None, chosen)


def pooled(experiment: Experiment) -> Chart:
    """The whole class's rolls."""
    caption = _("Tiradas de la clase: %(count)d")
    return histogram(caption, experiment.dice, experiment.counts, experiment.is_revealed)


class TrialPresenter(Presenter[Trial]):
    """A pupil's small sample and, in time, the class's large one."""

    def __init__(self, trial: Trial, visitor: Visitor) -> None:
        super().__init__(trial, visitor)
        experiment = trial.experiment
        self.is_player = visitor == trial.visitor
        self.room = SeatPresenter.beside(trial.entry, visitor)
        self.live = self.room.following(trial)
        self.nickname, self.dice = trial.entry.nickname, experiment.dice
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
        return (
            "won"
            if self._prediction and rules.prediction_points(self.dice, self._prediction) == 10
            else "lost"
        )

    @cached_property
    def next_page(self) -> str:
        return self.room.next_page

    @property
    def headline(self) -> str:
        """How the trial stands, in a few words."""
        if self.can_predict:
            return (
                _("¿Qué suma saldrá más veces?")
                if self.dice > 1
                else _("¿Qué número saldrá más veces?")
            )
        said = (
            _("Predicción: %(result)d") % {"result": self._prediction} if self._prediction else ""
        )
        left = ngettext("Queda %d tirada", "Quedan %d tiradas", self.left) % self.left
        return " · ".join(filter(None, (said, left if self.can_roll else ""))) or _("Experimento")
