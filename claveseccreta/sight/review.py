"""What the coach says of each row of a finished board."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from claveseccreta import solver
from claveseccreta.models import Board
from claveseccreta.sight.rows import Row
from claveseccreta.solver import Slip

SLIPS = {
    Slip.USED_MISS: _("Contradice el intento %(row)d: el %(digit)s no estaba en la clave."),
    Slip.DROPPED_HIT: _("Contradice el intento %(row)d: el %(digit)s ya tenía su sitio."),
    Slip.DROPPED_PRESENT: _("Contradice el intento %(row)d: faltaba colocar el %(digit)s."),
    Slip.SAME_PLACE: _("Contradice el intento %(row)d: el %(digit)s no iba en ese sitio."),
    Slip.COUNTS: _("Contradice el intento %(row)d: con esta clave, sus cuentas serían otras."),
}


@dataclass(frozen=True)
class Remark:
    """A row, and what it achieved."""

    row: Row
    before: int
    after: int
    slip: str
    suggestion: str
    agrees: bool


def remarks(board: Board, rows: list[Row]) -> list[Remark]:
    """The review of a board, beside the rows that the viewer sees."""
    steps = solver.review(board.puzzle.digits, board.puzzle.mode, board.history)
    return [
        Remark(
            row,
            step.before,
            step.after,
            SLIPS[c.kind] % {"row": c.row, "digit": c.digit} if (c := step.contradiction) else "",
            step.suggestion,
            step.suggestion == step.guess,
        )
        for row, step in zip(rows, steps, strict=True)
    ]
