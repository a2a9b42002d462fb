"""An attempt's page, and what its player can do there."""

from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from config.classroom.models import Classroom, Entry
from config.classroom.replies import reply_or_recall
from config.core import limits
from config.core.actions import find, number_in, shown_version
from config.core.models import Outcome
from config.core.refusals import Refusal
from config.core.visitors import Request
from config.problems.dealing import next_in_room
from config.problems.ladders import Ladder, ladder_of
from config.problems.models import Attempt
from config.problems.presenters import AttemptPresenter
from config.problems.records import Record


def show(request: Request, attempt: Attempt, refusal: Refusal | None = None) -> HttpResponse:
    """An attempt as this visitor sees it."""
    ladder = ladder_of(attempt._meta.app_config)
    presenter = AttemptPresenter(attempt, request.visitor, ladder, number_in(request.GET, "step"))
    has_ended_alone = presenter.is_player and presenter.is_over and not presenter.room
    context = {
        "ladder": ladder,
        "ascent": Record(ladder, request.visitor).ascent(attempt) if has_ended_alone else None,
        "game": presenter,
        "refused": request.POST if refusal else {},
    }
    partial, page = ladder.template("_attempt"), ladder.template("page")
    return reply_or_recall(request, partial, context, refusal, page)


@require_safe
def attempt(request: Request, id: UUID, ladder: Ladder) -> HttpResponse:
    """An attempt's page. Once it is over, `?step` goes through the solution."""
    return show(request, find(ladder.attempts.in_full(), id))


def move(request: Request, attempt: Attempt) -> None:
    """Answer, or make the next move of an answer."""
    attempt.check_turn(request.visitor, shown_version(request))
    turn = ladder_of(attempt._meta.app_config).move(attempt, request.POST)
    outcome = Outcome.WON if turn.is_solved else ""
    attempt.record(turn.progress, helps=turn.is_wrong, outcome=outcome, mistake=turn.mistake)


def hint(request: Request, attempt: Attempt) -> None:
    """Ask for the next step."""
    attempt.check_hint(request.visitor, shown_version(request))
    attempt.record(ladder_of(attempt._meta.app_config).hint(attempt, request.POST), helps=True)


def give_up(request: Request, attempt: Attempt) -> None:
    """Leave a problem unsolved."""
    attempt.give_up(request.visitor, shown_version(request))


def another(request: Request, attempt: Attempt) -> str:
    """Go on to a problem of one's own rung. Asked for twice, it is the same one."""
    ladder = ladder_of(attempt._meta.app_config)
    if entry := Entry.of(attempt):
        room = Classroom.objects.get(pk=entry.round.room_id)
        return next_in_room(ladder, room, request.visitor)
    record = Record(ladder, request.visitor)
    if not (following := record.begun_after(attempt)):
        limits.count_new_game(request)
        following = ladder.start(request.visitor, record.rung.level)
    return following.get_absolute_url()


def take_up(request: Request, attempt: Attempt) -> str:
    """Try the problem of someone else's attempt."""
    limits.count_new_game(request)
    return attempt.take_up(request.visitor).get_absolute_url()
