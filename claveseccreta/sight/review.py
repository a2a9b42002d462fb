"""What the coach says of each row of a finished board."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from claveseccreta.models import Board, Review
from claveseccreta.models.reasons import SLIPS, overlooked
from claveseccreta.sight.rows import Row
from claveseccreta.solver import Step

__all__ = ["SLIPS", "Remark", "Summary", "remarks"]

_EXCELLENT, _GOOD = 90, 70


@dataclass(frozen=True)
class Remark:
    """A row, and what it achieved. It has a `slip` if it overlooked a clue to no purpose."""

    row: Row
    before: int
    after: int
    slip: str
    suggestion: str
    agrees: bool
    skill: int = 0
    luck: int = 0
    average: int = 0
    keys: tuple[str, ...] = ()
    verdict: str = ""
    median: int = 0


class Summary:
    """A whole review."""

    def __init__(self, board: Board, rows: list[Row]) -> None:
        review, puzzle = Review.of(board), board.puzzle
        self.skill, self.luck, self.solution = review.skill, review.luck, review.solution
        self.solver_won = puzzle.secret in review.solution
        self.remarks = []
        for number, (row, step) in enumerate(zip(rows, review.steps, strict=True), 1):
            has_won = step.guess == puzzle.secret
            slip = overlooked(step.slip) if step.slip else ""
            verdict = slip or _verdict(step, has_won, number == puzzle.attempts)
            agrees, keys = step.suggestion == step.guess, () if has_won else step.keys
            grades = step.skill, step.luck, round(step.average)
            self.remarks.append(
                Remark(
                    row,
                    step.before,
                    step.after,
                    slip,
                    step.suggestion,
                    agrees,
                    *grades,
                    keys,
                    verdict,
                    step.median,
                )
            )


def remarks(board: Board, rows: list[Row]) -> list[Remark]:
    """The review of a board, beside the rows that the viewer sees."""
    return Summary(board, rows).remarks


def _verdict(step: Step, has_won: bool, is_last: bool) -> str:
    """One sentence on a row that overlooked no clue."""
    if has_won:
        return (
            _("Solo quedaba esta clave, y la viste.")
            if step.before == 1
            else _("¡Era una de las posibles, y acertaste!")
        )
    if step.guess[0] == "0" and is_last:
        return _("No podía ser la clave, que nunca empieza por cero.")
    if step.guess[0] == "0":
        return (
            _("Buen sondeo: la clave nunca empieza por cero, pero aclaraba mucho.")
            if step.is_probe
            else _("Un sondeo, pues la clave nunca empieza por cero, pero otro aclaraba más.")
        )
    if step.is_probe:
        return _("Buen sondeo: no podía ser la clave, pero aclaraba mucho.")
    if is_last:
        return _("Podía ser la clave: en el último intento no se puede hacer más.")
    if step.skill >= _EXCELLENT:
        return _("Muy buen intento: de los que más aclaraban.")
    if step.skill >= _GOOD:
        return _("Buen intento: respeta lo que sabías y descarta muchas claves.")
    return _("Respeta lo que sabías, pero otro intento aclaraba bastante más.")
