"""A pupil's part in a room's experiment, and the host's one control."""

from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from config.classroom.models import Classroom
from config.classroom.replies import reply_or_recall
from config.classroom.views.room import action as room_action
from config.core.actions import actions, cleaned, find, shown_version
from config.core.refusals import Refusal
from config.core.visitors import Request
from dados.forms import BatchForm, PredictionForm
from dados.models import Experiment, Trial
from dados.presenters.experiments import TrialPresenter

_TRIALS = Trial.objects.select_related("experiment")


def show(request: Request, trial: Trial, refusal: Refusal | None = None) -> HttpResponse:
    """The trial as this visitor sees it."""
    presenter = TrialPresenter(trial, request.visitor)
    context = {"game": presenter}
    return reply_or_recall(request, "dados/_trial.html", context, refusal, "dados/trial_page.html")


action = actions(_TRIALS, show)


@require_safe
def trial(request: Request, id: UUID) -> HttpResponse:
    """A trial's page."""
    return show(request, find(_TRIALS, id))


@action
def predict(request: Request, trial: Trial) -> None:
    """Make the prediction."""
    trial.predict(
        request.visitor, shown_version(request), cleaned(PredictionForm(request.POST))["prediction"]
    )


@action
def roll(request: Request, trial: Trial) -> None:
    """Roll a batch."""
    trial.roll(
        request.visitor, shown_version(request), int(cleaned(BatchForm(request.POST))["times"])
    )


@room_action
def reveal(request: Request, room: Classroom) -> None:
    """Show the expected shape over the histogram."""
    Experiment.reveal(room, request.visitor)
