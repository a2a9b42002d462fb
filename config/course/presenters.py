"""A plan as the class sees it on the wall, and as its teacher sees it on a page of her own."""

from typing import Any, NamedTuple

from django.utils.functional import cached_property

from config.classroom.models import Classroom, Screen
from config.classroom.roster.names import spanish_order
from config.classroom.views.panels import RoomPresenter
from config.core.presenters import Status
from config.core.visitors import Visitor
from config.course import slides
from config.course.guide import onward_in
from config.course.models import Bookmark, Stage
from config.course.plans import Kind, Plan, Step
from config.problems.rounds import POINTS_EACH
from config.server.live.topics import following

# Two of a check's three problems at the first try.
_PASS = 2 * POINTS_EACH


class Wall:
    """What a room's latest bookmark adds to its projector. It holds none of the teacher's notes."""

    def __init__(self, mark: Bookmark) -> None:
        self._mark, plan, step = mark, mark.plan, mark.step
        self.key, self.title, self.game = plan.key, plan.title, plan.game
        self.number, self.steps, self.is_followed = step.number, len(plan.steps), mark.is_followed
        self.is_running = self.is_followed and mark.stage == Stage.RUNNING
        self.resumes_at = None if mark.is_done else mark.resumes_at.number
        self.words, self.minutes = step.wall, step.minutes if step.activity else None
        is_on_show = self.is_running and not mark.has_played and mark.room.screen != Screen.PODIUM
        self.deck = slides.deck_of(mark) if is_on_show else slides.Deck()
        is_about_round = mark.room.screen == Screen.ROUND
        # A round with no games to step through is discussed over its own results.
        self.fills_wall = is_on_show and bool(self.deck.slides or not is_about_round)
        self.headline = is_on_show and (step.wall if is_about_round else step.kind.label)
        self.onward = onward_in(mark.room) if self.is_followed else None

    @property
    def slide(self) -> Any:
        """The slide on show."""
        return self.deck.slides[: self._mark.slide + 1][-1]


class Note(NamedTuple):
    """A step for the teacher, with its problem's answer if it has one."""

    step: Step
    answer: str

    @classmethod
    def on(cls, plan: Plan, step: Step, repeats: int = 0) -> "Note":
        """The note on one of a plan's steps."""
        is_problem = step.kind == Kind.PROBLEM
        return cls(step, slides.problem_of(plan, step, repeats).answer if is_problem else "")


class Verdict(NamedTuple):
    """How many passed a plan's check, of those who played it, and the nicknames of the rest."""

    passed: int
    played: int
    rest: list[str]


class NotesPresenter(RoomPresenter):
    """The page that follows the lesson on the teacher's own device."""

    status: Status = "playing"

    def __init__(self, room: Classroom, visitor: Visitor) -> None:
        super().__init__(room, visitor)
        self.is_racing, self.onward = room.is_racing, onward_in(room)
        # A caution lasts only until the last pupil moves, which only the host's count tells.
        self.live = following(room, "host_version")
        mark = Bookmark.of_room(room.pk).last()
        self._mark = mark if mark and mark.is_followed else None
        if mark := self._mark:
            self.plan, self.note = mark.plan, Note.on(mark.plan, mark.step, mark.repeats)
            self.is_waiting = mark.stage == Stage.WAITING

    @cached_property
    def verdict(self) -> Verdict | None:
        """Who has the idea, from when the check closes until the plan ends."""
        if not (mark := self._mark):
            return None
        step = mark.step if mark.has_played else mark.plan.before(mark.step)
        if not (step.kind == Kind.CHECK and (round := mark.round_of(step))):
            return None
        entries = round.entries.scored().exclude(presence=None)
        points = list(entries.values_list("presence__pupil__nickname", "points"))
        rest = sorted((name for name, won in points if (won or 0) < _PASS), key=spanish_order)
        return Verdict(len(points) - len(rest), len(points), rest) if points else None
