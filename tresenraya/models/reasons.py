"""What is wrong with a move, in the player's words."""

from django.utils.translation import gettext as _

from config.core.refusals import Refusal
from tresenraya import rules
from tresenraya.rules import Cell, Game


def moved(game: Game, cell: Cell) -> Game:
    """The game after a move, or a refusal that says why it cannot be made."""
    try:
        return game.do_move(cell)
    except rules.NoSuchCell:
        raise Refusal(_("Esa casilla no existe en este tablero.")) from None
    except rules.CellTaken:
        raise Refusal(_("Esa casilla ya está ocupada.")) from None
    except rules.GameOver:
        raise Refusal(_("La partida ya ha terminado.")) from None
