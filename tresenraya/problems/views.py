"""Solving a problem. Its other pages are those of any problem."""

from config.core.actions import actions, cleaned, shown_version
from config.core.visitors import Request
from config.problems.views import Kit
from tresenraya.forms import LevelForm, MoveForm
from tresenraya.models import TresAttempt, TresSheet
from tresenraya.problems.scenes import ProblemScenes

KIT = Kit(
    attempts=TresAttempt,
    sheets=TresSheet,
    form=LevelForm,
    scenes=ProblemScenes,
    page="tresenraya/problems/page.html",
    partial="tresenraya/problems/_attempt.html",
)
_action = actions(TresAttempt.in_full(), KIT.show)


@_action
def move(request: Request, attempt: TresAttempt) -> None:
    """Mark a cell."""
    attempt.move(request.visitor, shown_version(request), cleaned(MoveForm(request.POST))["cell"])


@_action
def hint(request: Request, attempt: TresAttempt) -> None:
    """Ask where to move."""
    attempt.ask_hint(request.visitor, shown_version(request))
