"""Solving a riddle. Its other pages are those of any problem."""

from claveseccreta.forms import GuessForm, LevelForm, NotesForm
from claveseccreta.models import RiddleAttempt, RiddleSheet
from claveseccreta.problems.scenes import RiddleScenes
from config.core.actions import actions, cleaned, shown_version
from config.core.visitors import Request
from config.problems.views import Kit

KIT = Kit(
    attempts=RiddleAttempt,
    sheets=RiddleSheet,
    form=LevelForm,
    scenes=RiddleScenes,
    page="claveseccreta/problems/page.html",
    partial="claveseccreta/problems/_attempt.html",
)
_action = actions(RiddleAttempt.in_full(), KIT.show)


@_action
def answer(request: Request, attempt: RiddleAttempt) -> None:
    """Say which key it is."""
    attempt.move(request.visitor, shown_version(request), cleaned(GuessForm(request.POST))["guess"])


@_action
def hint(request: Request, attempt: RiddleAttempt) -> None:
    """Ask for the next step."""
    attempt.ask_hint(
        request.visitor, shown_version(request), cleaned(NotesForm(request.POST))["notes"]
    )
