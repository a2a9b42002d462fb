"""What a viewer sees of an attempt, and of a sheet."""

from functools import cached_property

from django.utils.translation import gettext as _

from config.core.problems.models import Attempt, Result, Sheet
from config.core.problems.records import Record
from config.core.problems.scenes import Scenes, Walk
from config.core.sight import Sight, Status
from config.core.visitors import Visitor


class AttemptSight(Sight[Attempt]):
    """An attempt. Anyone but its player sees only the problem as set, which may be theirs too."""

    def __init__(
        self, attempt: Attempt, visitor: Visitor, scenes: type[Scenes], step: int | None
    ) -> None:
        super().__init__(attempt, visitor)
        self._scenes = scenes(attempt.problem.data)
        self.partial, self.task = self._scenes.partial, self._scenes.task
        self.level, self.day, self.result = attempt.level, attempt.problem.day, attempt.result
        self.is_helped = attempt.is_helped
        self.is_player = visitor == attempt.visitor
        self.can_play = self.is_player and not self.is_over
        self.walk, self.steps, self.secret = None, [], ""
        if not self.is_player:
            self.scene = self._scenes.solution(0)
        elif self.is_over:
            self.steps, self.secret = self._scenes.steps, self._scenes.answer
            self.walk = Walk(self._scenes, step or 0)
            is_as_solved = step is None and self.result != Result.FAILED
            self.scene = self._scenes.playing(attempt.progress) if is_as_solved else self.walk.scene
        else:
            self.steps = self._scenes.hints(attempt.progress)
            self.scene = self._scenes.playing(attempt.progress)

    @property
    def status(self) -> Status:
        if not self.is_over:
            return "playing"
        return "lost" if self.result == Result.FAILED else "won"

    @property
    def is_shared(self) -> bool:
        return False

    @property
    def headline(self) -> str:
        """What is asked, or how it went."""
        if not (self.result and self.is_player):
            return self.task
        return {
            Result.UNAIDED: _("¡Resuelto sin ayuda!"),
            Result.HELPED: _("Resuelto con ayuda"),
            Result.FAILED: _("Sin resolver"),
        }[self.result]

    @cached_property
    def next_level(self) -> int | None:
        """The level above, if an unaided solve has earned it."""
        if self.result != Result.UNAIDED:
            return None
        level = Record(type(self._game), self._visitor).level_after(self.level)
        return level if level > self.level else None


class SheetSight:
    """A sheet. Only whoever made it sees the answers, so its address can go to a pupil."""

    def __init__(self, sheet: Sheet, visitor: Visitor, scenes: type[Scenes]) -> None:
        problems = [scenes(data) for data in sheet.data]
        self.level, self.code = sheet.level, sheet.pk.hex[:4].upper()
        self.partial = problems[0].partial
        self.problems = [(problem.task, problem.solution(0)) for problem in problems]
        self.answers = [(problem.answer, problem.steps) for problem in problems]
        if visitor != sheet.visitor:
            self.answers = []
