"""A problem's scenes: its board, and what is said at each step or mistake."""

from typing import Any

from django.utils.functional import cached_property

from config.problems.scenes import Scene
from dados.problems import mistakes, sentences
from dados.problems.boards import Board
from dados.problems.examples import example
from dados.problems.moves import Progress
from dados.solver.problems import Problem, explain


class ProblemScenes:
    """The scenes of one problem."""

    def __init__(self, data: Any, disguise: int = 0) -> None:
        self._problem = Problem.load(data, disguise)
        question = self._question = self._problem.question
        self._steps = explain(question)
        self.task = sentences.task(question)
        self.answer = sentences.option(question, question.answer)

    @cached_property
    def steps(self) -> list[str]:
        """The solution, a sentence for each step."""
        return [sentences.step(self._question, step) for step in self._steps]

    def hints(self, progress: dict[str, Any]) -> list[str]:
        """The steps that Pista, or a mistake, has brought out."""
        return self.steps[: Progress(**progress).shown]

    def playing(self, progress: dict[str, Any]) -> Scene:
        """The board as its player has it, with the last step or the reply to a mistake."""
        tried, shown, has_just_erred = Progress(**progress)
        lines = [] if self._problem.right in tried else example(self._question)
        board = Board(self._problem, self._steps[:shown], tried, lines)
        if has_just_erred and (mistake := self._problem.options[tried[-1]].mistake):
            return Scene(board, mistakes.reply(self._question, mistake), is_alert=True)
        return Scene(board, self._remark(shown))

    def solution(self, step: int) -> Scene:
        """The board after that many steps."""
        return Scene(Board(self._problem, self._steps[:step]), self._remark(step))

    def _remark(self, shown: int) -> str:
        """The last of so many steps."""
        return self.steps[shown - 1] if shown else ""
