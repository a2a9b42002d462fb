"""A finished problem put to the test: 360 rolls, beside its player's answer and the right one."""

from random import Random

from django.utils.translation import gettext as _

from config.core.charts import Chart, chart
from config.problems.models import Attempt
from dados.presenters.grids import Grid, grid
from dados.problems import sentences
from dados.problems.boards import lights
from dados.problems.moves import Progress
from dados.solver.problems import ROLLS, SAME, Kind, Problem, roll_many, tally


class RollsPresenter:
    """One run of 360 rolls. Nothing hangs on it, so it is not stored."""

    def __init__(self, attempt: Attempt, rng: Random) -> None:
        problem = Problem.load(attempt.problem.data, attempt.disguise)
        question = self._question = problem.question
        self._trial = roll_many(question, rng)
        self._tallies = [tally(question, claim, self._trial) for claim in question.claims]
        tried = Progress(**attempt.progress).tried
        self._first = problem.options[tried[0]].answer if tried else None
        self.task, self.back = sentences.task(question), attempt.get_absolute_url()
        self.prediction = (
            sentences.option(question, problem.options[tried[0]].answer) if tried else ""
        )
        self.answer = sentences.option(question, question.answer)
        self.has_clue = bool(question.clue)

    @property
    def chart(self) -> Chart:
        """What came up, with a mark at what was to be expected."""
        question, tallies = self._question, self._tallies
        if question.is_comparison:
            names = [sentences.option(question, index) for index in range(len(tallies))]
            times = {name: one.times for name, one in zip(names, tallies, strict=True)}
            expected = {name: one.expected for name, one in zip(names, tallies, strict=True)}
            return chart(
                _("Veces en 360 tiradas · a rayas, lo esperado"), times, expected, self.prediction
            )
        bars = {}
        if self._first:
            # An answer in cells foretells ten rolls for each.
            each = 1 if question.kind == Kind.HOW_OFTEN else ROLLS // len(self._trial[0])
            bars[_("Predicción")] = self._first * each
        bars |= {_("Lo esperado"): tallies[0].expected, _("Ha salido"): tallies[0].times}
        return chart(_("Veces en 360 tiradas"), bars, chosen=_("Ha salido"))

    @property
    def grid(self) -> Grid | None:
        """How often each cell of the table came up, if there are two dice."""
        question, dice = self._question, self._question.tables[0]
        if len(dice) == 1:
            return None
        found = lights(question, dice, range(len(question.claims)), self.has_clue)
        return grid(dice, found, self._trial[0], _("Veces que ha salido cada casilla"))

    @property
    def findings(self) -> list[str]:
        """Each count beside its expectation, and whether they bear the answer out."""
        found = []
        for claim, one in zip(self._question.claims, self._tallies, strict=True):
            words = one._asdict() | {"low": one.usual[0], "high": one.usual[-1]}
            words["event"] = sentences.outcome(self._question, claim)
            said = _("En %(times)d de las 360 tiradas, %(event)s.")
            if not one.expected:
                verdict = _("No puede pasar nunca.")
            elif one.times == one.expected:
                verdict = _("Justo las que se esperaban, y eso pasa pocas veces.")
            elif one.times in one.usual:
                verdict = _("Se esperaban %(expected)d, pero entre %(low)d y %(high)d es normal.")
            else:
                verdict = _(
                    "Se esperaban %(expected)d, y lo normal es entre %(low)d y %(high)d: "
                    "algo así es raro, pero pasa."
                )
            found.append(f"{said} {verdict}" % words)
        return found + self._surprise()

    def _surprise(self) -> list[str]:
        """A word on rolls that seem to go against the right answer, if they do."""
        question, times = self._question, [one.times for one in self._tallies]
        if not question.is_comparison or question.answer_from(times) == question.answer:
            return []
        if question.answer == SAME:
            return [_("Son igual de probables, pero casi nunca empatan: cada vez puede ganar una.")]
        return [_("Esta vez no ha ganado lo más probable. Puede pasar: vuelve a lanzar y compara.")]
