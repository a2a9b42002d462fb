"""What the coach says of each row of a finished board."""

from dataclasses import dataclass

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

from claveseccreta.models import Board, Review
from claveseccreta.models.reasons import overlooked
from claveseccreta.presenters.rows import Row
from claveseccreta.solver import Step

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


def _verdict(step: Step, has_won: bool, is_last: bool) -> str:
    """What there is to say of a row that overlooked no clue, or did so to good purpose."""
    if has_won and step.before == 1:
        return _("Solo quedaba esta clave, y la viste.")
    if has_won:
        return _("¡Era una de las posibles, y acertaste!")
    if is_last and step.guess[0] == "0":
        return _("No podía ser la clave, que nunca empieza por cero.")
    if is_last:
        return _("Podía ser la clave: en el último intento no se puede hacer más.")
    return f"{_choice(step)} {_result(step)}"


def _choice(step: Step) -> str:
    """How good the guess was. Skill compares it with the solver's, which may achieve little too."""
    if step.is_probe and step.guess[0] == "0":
        return _("Buen sondeo, aunque la clave nunca empieza por cero.")
    if step.is_probe:
        return _("Buen sondeo, aunque no podía ser la clave.")
    if step.guess[0] == "0":
        return _("La clave nunca empieza por cero, y había un intento mejor.")
    if step.skill >= _EXCELLENT:
        return _("Muy buen intento: podía ser la clave.")
    if step.skill >= _GOOD:
        return _("Buen intento: podía ser la clave.")
    return _("Podía ser la clave, pero había un intento mejor.")


def _result(step: Step) -> str:
    """How many keys the row ruled out."""
    if step.after == step.before:
        return _("No descarta ninguna clave.")
    return _("Descarta %(discarded)s de las %(before)s posibles.") % {
        "discarded": floatformat(step.before - step.after, "0g"),
        "before": floatformat(step.before, "0g"),
    }
