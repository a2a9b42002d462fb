"""What a wrong answer to a riddle shows, for a teacher."""

from django.utils.translation import gettext_lazy as _

from claveseccreta.solver.riddles import Riddle, as_if, overlooked

# The keys are stored. The first three are the clues that a child can overlook.
MISTAKES = {
    "hit": _("no deja en su sitio una cifra verde"),
    "present": _("no lleva a otro sitio una cifra amarilla"),
    "miss": _("usa una cifra roja"),
    "copy": _("copia una de las filas"),
    "order": _("halla las cifras de la clave, pero no su orden"),
    "digits": _("no cuenta bien cuántas cifras de una fila están en la clave"),
    "places": _("confunde aciertos y coincidencias"),
}


def mistake_in(answer: str, riddle: Riddle) -> str:
    """The key of the mistake that an answer shows, or nothing if it is right."""
    if (index := riddle.broken_row(answer)) is None:
        return ""
    row = riddle.rows[index]
    if any(answer == given.digits for given in riddle.rows):
        return "copy"
    if row.colors:
        return overlooked(row, answer)[0][1].value
    if set(answer) == set(riddle.key):
        return "order"
    got = as_if(row, answer)
    return "places" if got.hits + got.presents == row.hits + row.presents else "digits"
