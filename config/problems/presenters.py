"""What a viewer sees of an attempt, and of a sheet."""

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.classroom.models import Entry
from config.classroom.screens.seat import SeatPresenter
from config.core.models import Outcome
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from config.problems.climbers import histories
from config.problems.ladders import Ladder, Rung
from config.problems.models import Attempt, Purpose, Result, Sheet
from config.problems.scenes import Walk


class AttemptPresenter(Presenter[Attempt]):
    """An attempt. Anyone but its player sees only the problem as set, which may be theirs too.

    In a race, nobody sees a solution until it closes. In any round, its host may see it too.
    """

    def __init__(
        self, attempt: Attempt, visitor: Visitor, ladder: Ladder, step: int | None
    ) -> None:
        super().__init__(attempt, visitor)
        scenes = ladder.scenes(attempt.problem.data, attempt.disguise)
        self._ladder, self.partial, self.task = ladder, ladder.template("_board"), scenes.task
        self.level, self.day, self.result = attempt.level, attempt.problem.day, attempt.result
        self.is_helped, self.number = attempt.is_helped, attempt.problem.number
        self.rung = ladder.rung_of(attempt.level)
        self.is_player = visitor == attempt.visitor
        self.can_play = self.is_player and not self.is_over
        self.is_race, self.is_extra = attempt.purpose == Purpose.RACE, attempt.is_extra
        # Among classmates, a page says nothing of how high a rung is, or of what help costs.
        self.is_discreet = bool(attempt.entry_id) and not self.is_race
        self.room, may_know = None, self.is_player and self.is_over
        if entry := Entry.of(attempt):
            self.room = SeatPresenter.beside(entry, visitor)
            self.live = self.room.following(attempt)
            is_insider = self.is_player or self.room.is_host
            may_know = is_insider and (not self.room.is_racing if self.is_race else self.is_over)
        self.walk = Walk(scenes, step or 0) if may_know else None
        self.secret = scenes.answer if may_know else ""
        self.steps = scenes.steps if may_know else []
        if self.can_play:
            self.steps = scenes.hints(attempt.progress)
        self.is_walking = bool(self.walk) and step is not None
        if self.is_player and self.result != Result.FAILED and not self.is_walking:
            self.scene = scenes.playing(attempt.progress)
        else:
            self.scene = self.walk.scene if self.walk else scenes.solution(0)

    @property
    def status(self) -> Status:
        if not self.is_over:
            return "playing"
        return "lost" if self.result == Result.FAILED else "won"

    @property
    def is_shared(self) -> bool:
        return bool(self.room)

    @property
    def next_page(self) -> str:
        return self.room.next_page if self.room else ""

    @property
    def headline(self) -> str:
        """What is asked, or how it went."""
        if not self.result or not (self.is_player or self.room):
            return self.task
        if self.is_discreet:
            endings = {Outcome.WON: _("¡Resuelto!"), Outcome.LOST: _("¡Tiempo!")}
            return endings.get(Outcome(self._game.outcome), _("Así se resuelve"))
        return {
            Result.UNAIDED: _("¡Resuelto sin ayuda!"),
            Result.HELPED: _("Resuelto con ayuda"),
            Result.FAILED: _("Sin resolver"),
        }[self.result]

    @cached_property
    def risen_to(self) -> Rung | None:
        """The rung to which a pupil has climbed by this attempt, if they have."""
        seat = (entry := Entry.of(self._game)) and entry.presence
        if not (seat and self.is_discreet and self.is_player and self.result == Result.UNAIDED):
            return None
        step = histories(self._ladder, [seat.pupil])[seat.pupil_id].steps.get(self.pk)
        return self._ladder.rung(step.after.rung) if step and step.climbs else None

    @cached_property
    def next_problem(self) -> tuple[int, str] | None:
        """The number and address of the round's next problem: to solve, or later to look at."""
        if not (self.room and self.is_race and (self.walk or self.is_player)):
            return None
        attempt = self._game
        others = attempt.in_full().filter(entry=attempt.entry_id, purpose=Purpose.RACE)
        left = [one for one in others if not (self.room.is_racing and one.is_over)]
        left.sort(key=lambda one: (one.problem.number <= self.number, one.problem.number))
        return (left[0].problem.number, left[0].get_absolute_url()) if left else None


class SheetPresenter:
    """A sheet. Only whoever made it sees the answers, so its address can go to a pupil."""

    def __init__(self, sheet: Sheet, visitor: Visitor, ladder: Ladder) -> None:
        problems = [ladder.scenes(data) for data in sheet.data]
        self.rung, self.code = ladder.rung_of(sheet.level), sheet.pk.hex[:4].upper()
        self.partial = ladder.template("_board")
        self.problems = [(problem.task, problem.solution(0)) for problem in problems]
        self.answers = [(problem.answer, problem.steps) for problem in problems]
        if visitor != sheet.visitor:
            self.answers = []
