"""Problemas as stored."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _

from config.core.models import Outcome
from config.core.visitors import Visitor
from config.problems.ladders import Ladder
from config.problems.models import Sheet
from config.problems.room_models import RoomAttempt, RoomProblem
from tresenraya.machine import problems
from tresenraya.models.reasons import moved
from tresenraya.rules import Cell

PROBLEMS = Ladder(
    app="tresenraya",
    name="problem",
    title=_("Problema"),
    plural=_("Problemas"),
    daily_title=_("Problema del día"),
    pitch=_(
        "Halla la única jugada que gana a tiempo, responda lo que responda tu rival. "
        "La raya es de tres fichas en 3×3, y de cuatro en 5×5."
    ),
    levels={
        1: _("3×3, gana en 2"),
        2: _("3×3, gana en 3"),
        3: _("5×5, gana en 2"),
        4: _("5×5, gana en 3"),
    },
    make=problems.make,
)


class Progress(NamedTuple):
    """The moves that stand, and since the last of them, a move taken back or some hints."""

    moves: Sequence[Cell] = ()
    refuted: Sequence[Cell] = ()  # with the machine's reply
    fault: str = ""
    hints: int = 0


class TresProblem(RoomProblem):
    """A position, and a line that wins it."""

    class Meta:
        verbose_name = _("problema")
        verbose_name_plural = _("problemas")


class TresAttempt(RoomAttempt):
    """A visitor's go at a problem."""

    ladder = PROBLEMS
    problem = models.ForeignKey(
        TresProblem, models.CASCADE, related_name="attempts", verbose_name=_("problema")
    )

    class Meta(RoomAttempt.Meta):
        verbose_name = _("partida de problema")
        verbose_name_plural = _("partidas de problema")

    def move(self, visitor: Visitor, version: int | None, cell: Cell) -> None:
        """Mark a cell. One that doesn't win in time is refuted, which is help, and taken back."""
        self.check_turn(visitor, version)
        problem = problems.Problem.load(self.problem.data, self.disguise)
        moves = Progress(**self.progress).moves
        game = problem.after(moves)
        outcome = Outcome.WON if moved(game, cell).check_win() else ""
        reply, fault = problems.answer(game, cell, problem.turns - len(moves) // 2)
        played = [cell, *reply]
        progress = Progress(moves, played, fault) if fault else Progress([*moves, *played])
        self.record(progress._asdict(), helps=bool(fault), outcome=outcome)

    def ask_hint(self, visitor: Visitor, version: int | None) -> None:
        """Be told the row of a winning move, and next time its cell."""
        self.check_hint(visitor, version)
        before = Progress(**self.progress)
        self.record(Progress(before.moves, hints=before.hints + 1)._asdict(), helps=True)


class TresSheet(Sheet):
    """Problems to print."""

    ladder = PROBLEMS

    class Meta(Sheet.Meta):
        verbose_name = _("hoja de problemas")
        verbose_name_plural = _("hojas de problemas")
