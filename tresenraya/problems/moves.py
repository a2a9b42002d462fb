"""What a move in a problem, or a hint, leads to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import QueryDict

from config.core.actions import cleaned
from config.problems.ladders import Turn
from config.problems.models import Attempt
from tresenraya.forms import MoveForm
from tresenraya.machine import problems
from tresenraya.models.reasons import moved
from tresenraya.rules import Cell


class Progress(NamedTuple):
    """The moves that stand, and since the last of them, a move taken back or some hints."""

    moves: Sequence[Cell] = ()
    refuted: Sequence[Cell] = ()  # with the machine's reply
    fault: str = ""
    hints: int = 0


def move(attempt: Attempt, fields: QueryDict) -> Turn:
    """Mark a cell. One that doesn't win in time is refuted, and taken back."""
    cell, moves = cleaned(MoveForm(fields))["cell"], Progress(**attempt.progress).moves
    problem = problems.Problem.load(attempt.problem.data, attempt.disguise)
    game = problem.after(moves)
    has_won = bool(moved(game, cell).check_win())
    reply, fault = problems.answer(game, cell, problem.turns - len(moves) // 2)
    played = [cell, *reply]
    progress = Progress(moves, played, fault) if fault else Progress([*moves, *played])
    return Turn(progress._asdict(), is_wrong=bool(fault), is_solved=has_won)


def hint(attempt: Attempt, fields: QueryDict) -> dict[str, Any]:
    """Be told the row of a winning move, and next time its cell."""
    before = Progress(**attempt.progress)
    return Progress(before.moves, hints=before.hints + 1)._asdict()
