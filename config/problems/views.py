"""The pages of a game's problems. A game gives them its `Kit`, and adds its own move and hint."""

from dataclasses import dataclass
from uuid import UUID

from django.forms import Form
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from config.classroom.replies import reply_or_recall
from config.core import limits
from config.core.actions import View, actions, find, number_in, shown_version
from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.problems.models import Sheet
from config.problems.presenters import AttemptPresenter, SheetPresenter
from config.problems.records import Record
from config.problems.room_models import RoomAttempt
from config.problems.scenes import Scenes
from config.server.thinking import thinks


@dataclass(frozen=True)
class Kit:
    """A game's own parts. Its form's `level` is cleaned data, and may be given as initial."""

    attempts: type[RoomAttempt]
    sheets: type[Sheet]
    form: type[Form]
    scenes: type[Scenes]
    page: str
    partial: str

    def reply(
        self, request: Request, partial: str, refusal: Refusal | None = None, **context: object
    ) -> HttpResponse:
        """A partial, on the game's page for problems."""
        context["ladder"] = self.attempts.ladder
        return reply(request, partial, context, refusal, page=self.page)

    def show(
        self, request: Request, attempt: RoomAttempt, refusal: Refusal | None = None
    ) -> HttpResponse:
        """An attempt as this visitor sees it."""
        presenter = AttemptPresenter(
            attempt, request.visitor, self.scenes, number_in(request.GET, "step")
        )
        again, climb = (
            self.form(initial={"level": level}, auto_id=False)
            for level in (presenter.level, presenter.next_level)
        )
        context = {
            "ladder": attempt.ladder,
            "game": presenter,
            "again": again,
            "climb": climb,
            "refused": request.POST if refusal else {},
        }
        return reply_or_recall(request, self.partial, context, refusal, self.page)

    def urls(self, move: View, hint: View) -> list[URLPattern]:
        """Every route, given the game's own two."""
        name = {
            page: route.partition(":")[2] for page, route in self.attempts.ladder.routes.items()
        }
        kit, give_up = {"kit": self}, actions(self.attempts.in_full(), self.show)(_give_up)
        return [
            path("", _new, kit, name["new"]),
            path("hoy/", _daily, kit, name["daily"]),
            path("hoja/", _new_sheet, kit, name["new_sheet"]),
            path("hoja/<uuid:id>/", _sheet, kit, name["sheet"]),
            path("<uuid:id>/", _attempt, kit, name["attempt"]),
            path("<uuid:id>/move", move, name=name["move"]),
            path("<uuid:id>/hint", hint, name=name["hint"]),
            path("<uuid:id>/resign", give_up, name=name["give_up"]),
        ]


@thinks("hints")
@require_http_methods(["GET", "HEAD", "POST"])
def _new(request: Request, kit: Kit) -> HttpResponse:
    """The choice of level, and the attempt that it makes."""
    return _start(request, kit, kit.attempts, "problems/_options.html")


@thinks("reviews")
@require_http_methods(["GET", "HEAD", "POST"])
def _new_sheet(request: Request, kit: Kit) -> HttpResponse:
    """The choice of level, and the sheet that it makes."""
    return _start(request, kit, kit.sheets, "problems/_new_sheet.html")


def _start(
    request: Request, kit: Kit, model: type[RoomAttempt | Sheet], partial: str
) -> HttpResponse:
    """Make something of the level that was sent, or else ask for one."""
    record = Record(kit.attempts, request.visitor)
    if request.method != "POST":
        form = kit.form(initial={"level": record.suggested_level})
        return kit.reply(request, partial, form=form, record=record)
    if not (form := kit.form(request.POST)).is_valid():
        return kit.reply(request, partial, Refusal(), form=form, record=record)
    limits.count_new_game(request)
    return redirect_to(
        request, model.start(request.visitor, form.cleaned_data["level"]).get_absolute_url()
    )


@thinks("hints")
@require_http_methods(["GET", "HEAD", "POST"])
def _daily(request: Request, kit: Kit) -> HttpResponse:
    """The visitor's attempt at today's problem, or the offer of one."""
    today, ladder = timezone.localdate(), kit.attempts.ladder
    attempt = kit.attempts.todays(request.visitor).first()
    if not attempt and request.method == "POST":
        limits.count_new_game(request)
        attempt = kit.attempts.start_daily(request.visitor, today)
    if attempt:
        return redirect_to(request, attempt.get_absolute_url())
    level = ladder.level_on(today)
    offer = {"day": today, "level": level, "label": ladder.levels[level]}
    return kit.reply(request, "problems/_daily.html", offer=offer)


@require_safe
def _sheet(request: Request, id: UUID, kit: Kit) -> HttpResponse:
    """A sheet, ready to print."""
    presenter = SheetPresenter(get_object_or_404(kit.sheets, pk=id), request.visitor, kit.scenes)
    return kit.reply(request, "problems/_sheet.html", sheet=presenter)


@require_safe
def _attempt(request: Request, id: UUID, kit: Kit) -> HttpResponse:
    """An attempt's page. Once it is over, `?step` goes through the solution."""
    return kit.show(request, find(kit.attempts.in_full(), id))


def _give_up(request: Request, attempt: RoomAttempt) -> None:
    """Leave a problem unsolved."""
    attempt.give_up(request.visitor, shown_version(request))
