"""A problem's scenes: its board, with what each move does marked on it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.problems.scenes import Scene
from tresenraya.machine.problems import Fault, Goal, Problem, steps
from tresenraya.machine.problems.steps import Idea, Step
from tresenraya.presenters.drawing import Drawing, place_of
from tresenraya.problems import sentences
from tresenraya.problems.examples import Example, example_of
from tresenraya.problems.moves import Progress
from tresenraya.rules import Cell, Game, other

Notes = Mapping[Cell, str]


class Diagram(NamedTuple):
    """A board, and what is asked on it: of whom, and in how many moves from here."""

    drawing: Drawing
    line: int
    turn: str
    goal: Goal
    moves: int
    example: Example | None


class ProblemScenes:
    """The scenes of one problem."""

    def __init__(self, data: Any, disguise: int = 0) -> None:
        problem = self._problem = Problem.load(data, disguise)
        self.answer = str(place_of(problem.solution[0], problem.size))

    @property
    def task(self) -> str:
        """What is asked."""
        return sentences.task(self._problem)

    @cached_property
    def _steps(self) -> list[Step]:
        return steps.steps(self._problem)

    @property
    def steps(self) -> list[str]:
        """The solution, a sentence for each step."""
        return [sentences.explanation(step) for step in self._steps]

    def hints(self, progress: dict[str, Any]) -> list[str]:
        """None are kept: each is about one move."""
        return []

    def playing(self, progress: dict[str, Any]) -> Scene:
        """The board, with the last reply, a refuted move or a hint."""
        moves, refuted, fault, hints = Progress(**progress)
        if refuted:
            return self._refuted(moves, refuted, Fault(fault))
        if hints:
            return self._hint(moves, hints)
        if not moves:
            return Scene(self._board(self._problem.after(), can_move=True))
        if self._problem.goal == Goal.HOLD:
            return self._shown(self._steps[-1])
        explain = steps.attacking if len(moves) % 2 else steps.defending
        step = explain(self._problem.after(moves[:-1]), moves[-1])
        board = self._board(step.game, can_move=not step.game.is_over)
        return Scene(board, sentences.explanation(step))

    def solution(self, step: int) -> Scene:
        """The board after that many steps of the solution."""
        return (
            self._shown(self._steps[step - 1])
            if step
            else Scene(self._board(self._problem.after()))
        )

    def _shown(self, step: Step) -> Scene:
        """A step with its lines lit, and a dot in each cell that would complete one."""
        taken = step.game.moves
        notes = {cell: "lit" if cell in taken else "best" for line in step.lines for cell in line}
        if step.idea in (Idea.PREPARES, Idea.SPOILS):
            notes = dict.fromkeys(notes, "lit")
        if step.cell not in taken:
            notes[step.cell] = f"supposed-{step.mark}"
        return Scene(self._board(step.game, notes), sentences.explanation(step))

    def _refuted(self, moves: Sequence[Cell], refuted: Sequence[Cell], fault: Fault) -> Scene:
        """A wrong move and the reply to it, as traces on a board that has neither."""
        game, (cell, *replies) = self._problem.after(moves), refuted
        notes, remark = {cell: f"tried-{game.turn}"}, _("Así se llena el tablero sin hacer raya.")
        if replies:
            reply = steps.attacking(game.do_move(cell), replies[0])
            could_finish = bool(steps.threats(game, game.turn))
            remark = sentences.refutation(reply, fault, could_finish=could_finish)
            notes[reply.cell] = f"refutes-{other(game.turn)}"
        if self._problem.turns == 1 or self._problem.goal == Goal.HOLD:
            # Whoever cannot read the remark is shown what they overlooked.
            notes |= dict.fromkeys(steps.hint(self._problem).marks, "lit")
        return Scene(self._board(game, notes, can_move=True), remark, is_alert=True)

    def _hint(self, moves: Sequence[Cell], hints: int) -> Scene:
        """The marks that matter, and after that, the cell too."""
        marks, step = steps.hint(self._problem, moves)
        notes, remark = dict.fromkeys(marks, "lit"), sentences.nudge(step)
        if hints > 1:
            notes[step.cell], remark = "best", sentences.explanation(step)
        return Scene(self._board(self._problem.after(moves), notes, can_move=True), remark)

    def _board(self, game: Game, notes: Notes | None = None, *, can_move: bool = False) -> Diagram:
        """A board. Of the moves that set the problem, none is marked as the last."""
        problem, drawing = self._problem, Drawing(game, can_move=can_move)
        played = game.moves[len(problem.moves) :]
        marked = dict(notes or {}) | dict.fromkeys(played[-1:], "last")
        drawing.squares = [
            one if one.note == "won" else one._replace(note=marked.get(one.cell, ""))
            for one in drawing.squares
        ]
        is_done = game.is_over or bool(played and problem.goal == Goal.HOLD)
        turn, left = ("", 0) if is_done else (game.turn, problem.turns - (len(played) + 1) // 2)
        return Diagram(drawing, game.line, turn, problem.goal, left, example_of(problem))
