"""What a wrong move shows that its player has not seen, for their teacher."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from tresenraya.machine.problems import Goal, Problem
from tresenraya.machine.problems.steps import threats
from tresenraya.rules import Cell, other

# The keys are stored.
MISTAKES = {
    "own_line": _("no ve que ya puede hacer raya"),
    "rival_line": _("no ve que el rival va a hacer raya"),
    "blocks": _("tapa cuando podía ganar"),
    "rival_fork": _("no ve venir la doble amenaza del rival"),
    "idle_threat": _("amenaza sin pensar qué hará cuando le tapen"),
    "own_fork": _("no encuentra la doble amenaza"),
}


def mistake_in(problem: Problem, moves: Sequence[Cell], cell: Cell) -> str:
    """The key of the mistake in a wrong move, after the moves that stand."""
    game = problem.after(moves)
    faced = threats(game, other(game.turn))
    is_block = any(cell in line for line in faced)
    if threats(game, game.turn):
        return "blocks" if is_block else "own_line"
    if faced and not is_block:
        return "rival_line"
    if problem.goal == Goal.HOLD:
        return "rival_fork"
    return "idle_threat" if threats(game.do_move(cell), game.turn) else "own_fork"
