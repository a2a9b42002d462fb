"""What a move in a problem, or a hint, leads to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from config.core.actions import cleaned
from config.core.refusals import Refusal
from config.problems.ladders import Turn
from config.problems.models import Attempt
from tresenraya.forms import MoveForm
from tresenraya.machine import problems
from tresenraya.models.reasons import moved
from tresenraya.problems.mistakes import mistake_in
from tresenraya.rules import Cell


class Progress(NamedTuple):
    """The moves that stand, and since the last of them, a move taken back or some hints."""

    moves: Sequence[Cell] = ()
    refuted: Sequence[Cell] = ()  # with the machine's reply
    fault: str = ""
    hints: int = 0


def move(attempt: Attempt, fields: QueryDict) -> Turn:
    """Mark a cell. One that doesn't do what is asked is refuted, and taken back."""
    cell, before = cleaned(MoveForm(fields))["cell"], Progress(**attempt.progress)
    problem = problems.Problem.load(attempt.problem.data, attempt.disguise)
    moved(problem.after(before.moves), cell)
    if cell in before.refuted[:1]:
        raise Refusal(_("Acabas de probar esa casilla. Elige otra."))
    answer = problems.answer_to(problem, before.moves, cell)
    played = [cell, *answer.reply]
    if not answer.fault:
        progress = Progress([*before.moves, *played])
        return Turn(progress._asdict(), is_wrong=False, is_solved=answer.solves)
    progress = Progress(before.moves, played, answer.fault)
    mistake = mistake_in(problem, before.moves, cell)
    return Turn(progress._asdict(), is_wrong=True, is_solved=False, mistake=mistake)


def hint(attempt: Attempt, fields: QueryDict) -> dict[str, Any]:
    """Be shown the marks that matter, and next time the cell."""
    before = Progress(**attempt.progress)
    return Progress(before.moves, hints=before.hints + 1)._asdict()
