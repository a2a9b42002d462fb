"""What a problem asks, as a picture for those who cannot read."""

from typing import NamedTuple

from tresenraya.machine.problems import Goal, Problem
from tresenraya.machine.problems.steps import threats
from tresenraya.rules import other


class Example(NamedTuple):
    """A line that lacks one mark, and the mark that goes there. It has no place to copy."""

    begun: str
    mark: str
    # The rival's own unfinished line, where it is to be ignored.
    ignored: str = ""


def example_of(problem: Problem) -> Example | None:
    """The example for a problem of one move."""
    if problem.turns > 1:
        return None
    game = problem.after()
    own, rival = (mark * (game.line - 1) for mark in (game.turn, other(game.turn)))
    if problem.goal == Goal.HOLD:
        return Example(rival, game.turn)
    return Example(own, game.turn, rival if threats(game, other(game.turn)) else "")
