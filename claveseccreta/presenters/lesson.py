"""What a class is shown of Clave Secreta after a round."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from claveseccreta.models import Board, Review
from claveseccreta.models.reasons import overlooked
from claveseccreta.presenters.rows import Row, rows_of
from claveseccreta.solver import Slip
from config.classroom.models import SlipWords

SLIPS = {
    Slip.USED_MISS.value: SlipWords(
        _("Volver a usar una cifra descartada"),
        ngettext_lazy(
            "%(count)d de %(total)d volvió a usar una cifra descartada.",
            "%(count)d de %(total)d volvieron a usar una cifra descartada.",
            "count",
        ),
    ),
    Slip.DROPPED_HIT.value: SlipWords(
        _("Quitar de su sitio una cifra acertada"),
        ngettext_lazy(
            "%(count)d de %(total)d quitó de su sitio una cifra acertada.",
            "%(count)d de %(total)d quitaron de su sitio una cifra acertada.",
            "count",
        ),
    ),
    Slip.DROPPED_PRESENT.value: SlipWords(
        _("Olvidar una cifra que estaba en la clave"),
        ngettext_lazy(
            "%(count)d de %(total)d olvidó una cifra que estaba en la clave.",
            "%(count)d de %(total)d olvidaron una cifra que estaba en la clave.",
            "count",
        ),
    ),
    Slip.SAME_PLACE.value: SlipWords(
        _("Repetir una cifra en un sitio que no era el suyo"),
        ngettext_lazy(
            "%(count)d de %(total)d repitió una cifra en un sitio que no era el suyo.",
            "%(count)d de %(total)d repitieron una cifra en un sitio que no era el suyo.",
            "count",
        ),
    ),
    Slip.COUNTS.value: SlipWords(
        _("Probar un número que no cuadraba con las cuentas"),
        ngettext_lazy(
            "%(count)d de %(total)d probó un número que no cuadraba con las cuentas.",
            "%(count)d de %(total)d probaron un número que no cuadraba con las cuentas.",
            "count",
        ),
    ),
}


class Slide(NamedTuple):
    """A board after so many rows. The rest are blank, so they don't tell how soon it ends."""

    rows: list[Row]
    blanks: range
    columns: range
    left: int
    slip: str = ""
    has_won: bool = False
    secret: str = ""


def slides(board: Board) -> list[Slide]:
    """The empty board, each row, and after a lost game its key."""
    puzzle, steps = board.puzzle, Review.of(board).steps
    rows, columns = rows_of(board.history, with_digits=True), range(puzzle.digits)
    shown = [Slide([], range(puzzle.attempts), columns, steps[0].before)] + [
        Slide(
            rows[:number],
            range(puzzle.attempts - number),
            columns,
            step.after,
            overlooked(step.slip) if step.slip else "",
            step.guess == puzzle.secret,
        )
        for number, step in enumerate(steps, 1)
    ]
    return (
        shown if shown[-1].has_won else [*shown, shown[-1]._replace(slip="", secret=puzzle.secret)]
    )
