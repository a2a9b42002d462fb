"""What is wrong with a guess, in the player's words."""

from django.utils.translation import gettext_lazy as _

from claveseccreta import rules
from claveseccreta.solver import Contradiction, Slip

SLIPS = {
    Slip.USED_MISS: _("Contradice el intento %(row)d: el %(digit)s no estaba en la clave."),
    Slip.DROPPED_HIT: _("Contradice el intento %(row)d: el %(digit)s ya tenía su sitio."),
    Slip.DROPPED_PRESENT: _("Contradice el intento %(row)d: faltaba colocar el %(digit)s."),
    Slip.SAME_PLACE: _("Contradice el intento %(row)d: el %(digit)s no iba en ese sitio."),
    Slip.COUNTS: _(
        "Contradice el intento %(row)d: si este número fuera la clave, aquel daría otras cuentas."
    ),
}


def overlooked(contradiction: Contradiction) -> str:
    """The clue that a guess goes against."""
    return SLIPS[contradiction.kind] % {"row": contradiction.row, "digit": contradiction.digit}


def explain(error: rules.BadGuess, wanted: int, typed: int) -> str:
    """Why a guess was refused, for the player."""
    if isinstance(error, rules.RepeatedDigit):
        return _("No puedes repetir cifras: el %(digit)s está repetido.") % {"digit": error.digit}
    if isinstance(error, rules.WrongLength):
        counts = {"wanted": wanted, "typed": typed}
        return _("Hacen falta %(wanted)d cifras y has escrito %(typed)d.") % counts
    return str(_("Usa solo cifras, del 0 al 9."))
