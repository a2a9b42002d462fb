"""What comes of a player's move in a problem."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tresenraya.machine import search
from tresenraya.machine.levels import best_move
from tresenraya.machine.position import Position, Value
from tresenraya.machine.problems.levels import Goal
from tresenraya.machine.problems.problem import Problem
from tresenraya.machine.verdicts import value
from tresenraya.rules import Cell, Game


class Fault(StrEnum):
    """What a move leads to, if not to what was asked."""

    SLOWER = auto()
    DRAWS = auto()
    LOSES = auto()


class Answer(NamedTuple):
    """The machine's reply to a move, unless that ended the problem, and the move's fault if any."""

    reply: tuple[Cell, ...]
    fault: Fault | None

    @property
    def solves(self) -> bool:
        """Whether the move was right, and the last one."""
        return not self.reply and not self.fault


def answer_to(problem: Problem, moves: Sequence[Cell], cell: Cell) -> Answer:
    """What comes of a move in any problem, after the moves that stand."""
    game = problem.after(moves)
    if problem.goal == Goal.WIN:
        return answer(game, cell, problem.turns - len(moves) // 2)
    after = game.do_move(cell)
    return (
        Answer((), None) if cell in problem.solution else Answer((best_move(after),), Fault.LOSES)
    )


def answer(game: Game, cell: Cell, turns: int) -> Answer:
    """What comes of a move by someone who must win in so many turns, this one included."""
    after = game.do_move(cell)
    if after.is_over:
        return Answer((), None if after.check_win() else Fault.DRAWS)
    reply = (best_move(after),)
    if search.loses(Position.of(after), turns - 1):
        return Answer(reply, None)
    faults = {Value.LOSS: Fault.SLOWER, Value.DRAW: Fault.DRAWS, Value.WIN: Fault.LOSES}
    return Answer(reply, faults[value(after)])
