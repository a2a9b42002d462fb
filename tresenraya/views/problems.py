"""Solving a problem. Its other pages are those of any problem."""

from config.classroom.problems.views import Kit
from config.core.actions import actions, cleaned, seen
from config.core.visitors import Request
from tresenraya.forms import LevelForm, MoveForm
from tresenraya.models import TresAttempt, TresSheet
from tresenraya.sight.problems import ProblemScenes

KIT = Kit(
    attempts=TresAttempt,
    sheets=TresSheet,
    form=LevelForm,
    scenes=ProblemScenes,
    page="tresenraya/problem_page.html",
    partial="tresenraya/_problem.html",
)
_action = actions(TresAttempt.in_full(), KIT.show)


@_action
def move(request: Request, attempt: TresAttempt) -> None:
    """Mark a cell."""
    attempt.move(request.visitor, seen(request), cleaned(MoveForm(request.POST))["cell"])


@_action
def hint(request: Request, attempt: TresAttempt) -> None:
    """Ask where to move."""
    attempt.ask_hint(request.visitor, seen(request))
