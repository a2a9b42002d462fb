"""What an answer to a problem, or a hint, leads to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from config.core.actions import cleaned
from config.core.fields import NumberField
from config.core.refusals import Refusal
from config.problems.ladders import Turn
from config.problems.models import Attempt
from dados.solver.problems import Problem, explain


class Progress(NamedTuple):
    """The places of the options tried, how many steps are on show, and which was the last act."""

    tried: Sequence[int] = ()
    shown: int = 0
    has_just_erred: bool = False


class AnswerForm(forms.Form):
    """The place of one of a problem's options."""

    def __init__(self, fields: QueryDict, problem: Problem) -> None:
        super().__init__(fields)
        self.fields["answer"] = NumberField(range(len(problem.options)))


def move(attempt: Attempt, fields: QueryDict) -> Turn:
    """Choose an option. A wrong one is answered with all that the table has to show."""
    problem = Problem.load(attempt.problem.data, attempt.disguise)
    place, tried = (
        cleaned(AnswerForm(fields, problem))["answer"],
        Progress(**attempt.progress).tried,
    )
    if place in tried:
        raise Refusal(_("Esa ya la has probado. Elige otra."))
    mistake, steps = problem.options[place].mistake, len(explain(problem.question))
    progress = Progress([*tried, place], steps - 1 if mistake else steps, bool(mistake))
    return Turn(
        progress._asdict(), is_wrong=bool(mistake), is_solved=not mistake, mistake=mistake or ""
    )


def hint(attempt: Attempt, fields: QueryDict) -> dict[str, Any]:
    """Be shown the next step, short of the one that concludes."""
    before, steps = (
        Progress(**attempt.progress),
        explain(Problem.load(attempt.problem.data).question),
    )
    return Progress(before.tried, min(before.shown + 1, len(steps) - 1))._asdict()
