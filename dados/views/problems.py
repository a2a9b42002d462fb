"""The one page of a problem that is Dados' own: rolling it 360 times."""

from random import SystemRandom
from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from config.core.actions import find
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.problems.presenters import AttemptPresenter
from dados.models import DadosAttempt
from dados.problems.ladder import LADDER
from dados.problems.rolls import RollsPresenter


@require_safe
def rolls(request: Request, id: UUID) -> HttpResponse:
    """New rolls each time, for whoever may see the solution: they would give it away."""
    attempt = find(DadosAttempt.in_full(), id)
    if not AttemptPresenter(attempt, request.visitor, LADDER, None).secret:
        return redirect_to(request, attempt.get_absolute_url())
    context = {"ladder": LADDER, "rolls": RollsPresenter(attempt, SystemRandom())}
    return reply(request, LADDER.template("_rolls"), context, page=LADDER.template("page"))
