"""What an answer to a riddle, or a hint, leads to."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from claveseccreta import rules
from claveseccreta.forms import GuessForm
from claveseccreta.models.reasons import explain
from claveseccreta.problems.forms import NotesForm
from claveseccreta.problems.mistakes import mistake_in
from claveseccreta.solver.riddles import Progress, Riddle, next_hint
from config.core.actions import cleaned
from config.core.refusals import Refusal
from config.problems.ladders import Turn
from config.problems.models import Attempt


def move(attempt: Attempt, fields: QueryDict) -> Turn:
    """Answer. A wrong key is told the row that it breaks."""
    answer = cleaned(GuessForm(fields))["guess"]
    riddle, before = (
        Riddle.load(attempt.problem.data, attempt.disguise),
        Progress(**attempt.progress),
    )
    # A wrong answer stays on show in the empty row, so Probar on that row means it again.
    if before.answer and answer in ("", before.answer):
        text = _("Ya has probado %(answer)s. Escribe otra clave.")
        raise Refusal(text % {"answer": before.answer})
    _check(answer, riddle)
    progress, is_right = Progress(before.shown, answer=answer)._asdict(), answer == riddle.key
    mistake = mistake_in(answer, riddle)
    return Turn(progress, is_wrong=not is_right, is_solved=is_right, mistake=mistake)


def hint(attempt: Attempt, fields: QueryDict) -> dict[str, Any]:
    """Be told the next thing that the player's notes don't show."""
    riddle = Riddle.load(attempt.problem.data, attempt.disguise)
    notes = cleaned(NotesForm(fields))["notes"]
    return next_hint(riddle, Progress(**attempt.progress), notes)._asdict()


def _check(answer: str, riddle: Riddle) -> None:
    """Refuse what could be no key of that riddle, whatever its rows."""
    try:
        rules.check_guess(answer, len(riddle.key))
    except rules.BadGuess as error:
        raise Refusal(explain(error, len(riddle.key), len(answer))) from None
    if not set(answer) <= set(riddle.keypad):
        raise Refusal(_("Usa solo estas cifras: %(keys)s.") % {"keys": ", ".join(riddle.keypad)})
