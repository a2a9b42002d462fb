"""What an answer to a riddle, or a hint, leads to."""

from typing import Any

from django.http import QueryDict

from claveseccreta import rules
from claveseccreta.forms import GuessForm
from claveseccreta.models.reasons import explain
from claveseccreta.problems.forms import NotesForm
from claveseccreta.solver.riddles import Progress, Riddle, next_hint
from config.core.actions import cleaned
from config.core.refusals import Refusal
from config.problems.ladders import Turn
from config.problems.models import Attempt


def move(attempt: Attempt, fields: QueryDict) -> Turn:
    """Answer. A wrong key is told the row that it breaks."""
    answer = cleaned(GuessForm(fields))["guess"]
    key = Riddle.load(attempt.problem.data, attempt.disguise).key
    try:
        rules.check_guess(answer, len(key))
    except rules.BadGuess as error:
        raise Refusal(explain(error, len(key), len(answer))) from None
    progress = Progress(Progress(**attempt.progress).shown, answer=answer)
    return Turn(progress._asdict(), is_wrong=answer != key, is_solved=answer == key)


def hint(attempt: Attempt, fields: QueryDict) -> dict[str, Any]:
    """Be told the next thing that the player's notes don't show."""
    riddle = Riddle.load(attempt.problem.data, attempt.disguise)
    notes = cleaned(NotesForm(fields))["notes"]
    return next_hint(riddle, Progress(**attempt.progress), notes)._asdict()
