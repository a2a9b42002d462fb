"""A riddle's scenes: its board at each moment of the solution, and what is said of it."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from claveseccreta.problems.board import Focus, Given
from claveseccreta.problems.sentences import breach, correction, pointer, sentence
from claveseccreta.solver.riddles import Fact, Moment, Progress, Riddle, Stage, overlooked, unfold
from config.problems.scenes import Scene


class RiddleScenes:
    """The scenes of one riddle."""

    def __init__(self, data: Any, disguise: int = 0) -> None:
        self._riddle = Riddle.load(data, disguise)
        self._moments = unfold(self._riddle.steps)
        self.answer = self._riddle.key

    @property
    def task(self) -> str:
        """What is asked."""
        if len(self._riddle.rows) == 1:
            return _("¿Cuál es la clave?")
        return _("Solo una clave cumple todas las filas")

    @cached_property
    def steps(self) -> list[str]:
        """The solution, in words for each moment."""
        return [sentence(moment, self._riddle.rows) for moment in self._moments]

    def hints(self, progress: dict[str, Any]) -> list[str]:
        """The moments that Pista has given."""
        return [sentence(moment, self._riddle.rows) for moment in self._told(Progress(**progress))]

    def playing(self, progress: dict[str, Any]) -> Scene:
        """The rows, and the last thing that the player was told."""
        riddle, last = self._riddle, Progress(**progress)
        told = self._told(last)
        if last.answer == riddle.key:
            return Scene(self._board(self._moments))
        if last.answer and (broken := riddle.broken_row(last.answer)) is not None:
            return self._refuting(last.answer, broken, told)
        if digit := last.bad_note:
            return Scene(self._board(told, Focus(digits=digit)), correction(digit, riddle.key))
        if last.unfolded or last.explained is not None:
            return self._explaining(told)
        if last.pointed is not None:
            step = riddle.steps[last.pointed]
            return Scene(self._board(told, Focus(step.rows)), pointer(step))
        done = _("Ya sabes dónde va cada cifra: escribe la clave.") if last.is_all_told else ""
        return Scene(self._board(told), done)

    def solution(self, step: int) -> Scene:
        """The rows after that many moments, with the last one lit."""
        return self._explaining(self._moments[:step]) if step else Scene(self._board([]))

    def _told(self, progress: Progress) -> list[Moment]:
        """The moments of the steps shown, and those so far of a supposition that is under way."""
        steps = self._riddle.steps
        begun = [] if progress.pointed is None else unfold([steps[progress.pointed]])
        return unfold([steps[index] for index in progress.shown]) + begun[: progress.unfolded]

    def _explaining(self, moments: Sequence[Moment]) -> Scene:
        """The last of some moments, with its rows and digits lit."""
        stage, step, supposed = last = moments[-1]
        # A failure gives nothing, so what it rests on is lit, unless that is the whole board.
        digits = {fact.digit for fact in step.gives or (step.needs if step.rows else supposed)}
        focus = Focus(step.rows, digits, supposed, is_broken=stage == Stage.FAIL)
        return Scene(self._board(moments, focus), sentence(last, self._riddle.rows))

    def _refuting(self, answer: str, index: int, told: Sequence[Moment]) -> Scene:
        """A wrong answer, with the row that it breaks lit, and any colour that it goes against."""
        row = self._riddle.rows[index]
        digits = [digit for digit, _clue in overlooked(row, answer)[:1]]
        focus = Focus([index], digits, is_broken=True, wrong=answer)
        return Scene(self._board(told, focus), breach(answer, index, row), is_alert=True)

    def _board(self, moments: Iterable[Moment], focus: Focus | None = None) -> Given:
        """The board once those moments have passed. What was only supposed leaves no mark."""
        known: set[Fact] = {fact for one in moments if not one.supposed for fact in one.step.gives}
        return Given(self._riddle, known, focus)
