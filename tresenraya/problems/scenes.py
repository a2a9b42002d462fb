"""A problem's scenes: its board, and what each move does."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from config.problems.scenes import Scene
from tresenraya.machine import best_move
from tresenraya.machine.problems import Fault, Problem, threats
from tresenraya.presenters.drawing import Drawing, Place, place_of
from tresenraya.problems.moves import Progress
from tresenraya.rules import Cell, Game, other

_FAULTS = {
    Fault.SLOWER: gettext_lazy(
        "También gana, pero más despacio: %(rival)s resiste en la %(place)s."
    ),
    Fault.DRAWS: gettext_lazy(
        "Así no ganas: %(rival)s responde en la %(place)s y logra el empate."
    ),
    Fault.LOSES: gettext_lazy("Así pierdes: %(rival)s responde en la %(place)s y acaba ganando."),
}


class Diagram(NamedTuple):
    """A board, with the line to make and whose turn it is."""

    drawing: Drawing
    line: int
    turn: str


class ProblemScenes:
    """The scenes of one problem."""

    def __init__(self, data: Any, disguise: int = 0) -> None:
        problem = self._problem = Problem.load(data, disguise)
        self._mark = problem.after().turn
        words = {"mark": self._mark, "turns": problem.turns}
        self.task = _("%(mark)s juega y gana en %(turns)d") % words
        self.answer = str(self._place(problem.solution[0]))

    @cached_property
    def steps(self) -> list[str]:
        """The solution, a sentence for each move."""
        line = self._problem.solution
        return [self._remark(line[:length]) for length in range(1, len(line) + 1)]

    def hints(self, progress: dict[str, Any]) -> list[str]:
        """None are kept: each is about one move."""
        return []

    def playing(self, progress: dict[str, Any]) -> Scene:
        """The board, with the last reply, a refuted move or a hint."""
        moves, refuted, fault, hints = Progress(**progress)
        game = self._problem.after(moves)
        if refuted:
            notes = [f"tried-{self._mark}", f"refutes-{other(self._mark)}"]
            board = self._board(moves, dict(zip(refuted, notes, strict=False)), can_move=True)
            return Scene(board, self._refutation(refuted[1:], Fault(fault)), is_alert=True)
        if hints:
            return self._hint(game, moves, hints)
        remark = self._remark(moves) if moves else ""
        return Scene(self._board(moves, can_move=not game.is_over), remark)

    def solution(self, step: int) -> Scene:
        """The board after that many moves of the solution, with their threats marked."""
        moves = self._problem.solution[:step]
        game = self._problem.after(moves)
        notes = {} if game.is_over else dict.fromkeys(threats(game), "best")
        return Scene(self._board(moves, notes), self._remark(moves) if moves else "")

    def _place(self, cell: Cell) -> Place:
        """Where a cell is."""
        return place_of(cell, self._problem.size)

    def _remark(self, moves: Sequence[Cell]) -> str:
        """What the last of some moves does."""
        game, before = self._problem.after(moves), self._problem.after(moves[:-1])
        if game.is_over:
            text = _("%(mark)s completa la raya en la %(place)s.")
        elif before.turn == self._mark:
            text = [
                _("%(mark)s juega en la %(place)s y prepara una doble amenaza."),
                _("%(mark)s juega en la %(place)s y amenaza con hacer raya."),
                _("%(mark)s juega en la %(place)s y amenaza con más de una raya a la vez."),
            ][min(len(threats(game)), 2)]
        else:
            text = [
                _("%(mark)s responde en la %(place)s, pero ninguna defensa basta."),
                _("%(mark)s tiene que tapar en la %(place)s."),
                _("%(mark)s tapa en la %(place)s, pero no puede taparlo todo."),
            ][min(len(threats(before)), 2)]
        return text % {"mark": before.turn, "place": self._place(moves[-1])}

    def _refutation(self, reply: Sequence[Cell], fault: Fault) -> str:
        """Why a move was taken back."""
        if not reply:
            return _("Así se llena el tablero sin hacer raya.")
        return _FAULTS[fault] % {"rival": other(self._mark), "place": self._place(reply[0])}

    def _hint(self, game: Game, moves: Sequence[Cell], hints: int) -> Scene:
        """The row of a winning move, or after that, its cell."""
        cell = best_move(game)
        if hints > 1:
            return Scene(
                self._board(moves, {cell: "best"}, can_move=True), self._remark([*moves, cell])
            )
        row = self._place(cell).row
        lit = {one: "lit" for one in range(game.size**2) if self._place(one).row == row}
        remark = _("Mira la fila %(row)d.") % {"row": row}
        return Scene(self._board(moves, lit, can_move=True), remark)

    def _board(
        self,
        moves: Sequence[Cell],
        notes: Mapping[Cell, str] | None = None,
        *,
        can_move: bool = False,
    ) -> Diagram:
        """The board after some moves. Of those that set the problem, none is marked as the last."""
        game = self._problem.after(moves)
        drawing = Drawing(game, can_move=can_move)
        marked = dict.fromkeys(moves[-1:], "last") | dict(notes or {})
        drawing.squares = [
            one if one.note == "won" else one._replace(note=marked.get(one.cell, ""))
            for one in drawing.squares
        ]
        return Diagram(drawing, game.line, "" if game.is_over else game.turn)
