"""A problem as a picture: its dice or its table after some steps, and its options."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from dados.presenters.grids import Grid, Light, Square, grid, squares
from dados.problems import sentences
from dados.problems.examples import Line
from dados.solver import Dice, Measure, Roll, rolls
from dados.solver.problems import SAME, Act, Claim, Kind, Problem, Question, Step

# The look of each claim's cells, and of its option once they are on show.
LOOKS = ("lit", "ringed")


class Choice(NamedTuple):
    """An option. It shows its faces, if it has any, in place of its text."""

    text: str
    faces: tuple[Square, ...]
    # A die's faces with commas, if it is a die.
    die: str
    look: str
    cells: int | None
    verdict: str


class Board:
    """What `_board.html` draws."""

    def __init__(
        self,
        problem: Problem,
        steps: Sequence[Step],
        tried: Collection[int] = (),
        example: Sequence[Line] = (),
    ) -> None:
        question = self._question = problem.question
        self._acts = {step.act for step in steps}
        self._lit = [step.claim for step in steps if step.act == Act.LIGHT]
        self.kind, self.seen, self.example = question.kind, question.seen, example
        self.is_set_aside = Act.SET_ASIDE in self._acts
        # The face or the sum that is asked about, for those who cannot read the question.
        is_pictured = question.kind in (Kind.WHICH_DIE, Kind.SUM_CELLS)
        self.target = question.claims[0].event.numbers[0] if is_pictured else None
        self.dice: Dice = () if question.has_dice_for_options else question.tables[0]
        self.is_solved = Act.CONCLUDE in self._acts
        verdicts = dict.fromkeys(tried, "wrong") | {problem.right: "right" * self.is_solved}
        self.choices = [
            self._choice(option.answer, verdicts.get(place, ""))
            for place, option in enumerate(problem.options)
        ]

    @property
    def faces(self) -> tuple[Square, ...]:
        """The die of a question about one."""
        return self._faces(self.dice) if len(self.dice) == 1 else ()

    @property
    def grid(self) -> Grid | None:
        """The table of a question about two dice."""
        question, claim = self._question, self._question.claims[0]
        if len(claim.dice) == 1:
            return None
        table, measure = rolls(claim.dice), claim.event.measure
        found = lights(question, claim.dice, self._lit, Act.CROSS_OUT in self._acts)
        caption = _("Tabla de los dos dados: 36 casillas.")
        if not (question.has_table_filled or Act.FILL in self._acts):
            return grid(claim.dice, found, [""] * len(table), caption)
        texts = [_text(measure, roll) for roll in table]
        return grid(claim.dice, found, texts, f"{caption} {sentences.FILLINGS[measure]}")

    def _faces(self, dice: Dice) -> tuple[Square, ...]:
        """One die's faces, with those that count so far."""
        return squares(dice[0], lights(self._question, dice, self._lit))

    def _choice(self, answer: int, verdict: str) -> Choice:
        """An option, with its claim's count once that has been made."""
        question, text = self._question, sentences.option(self._question, answer)
        if not question.is_comparison or answer == SAME:
            return Choice(text, (), "", "", None, verdict)
        claim, is_counted = question.claims[answer], answer in self._lit
        shown = question.shown(claim)
        if question.kind == Kind.WHICH_DIE:
            faces = self._faces(claim.dice)
        else:
            faces = squares(shown) if question.kind in (Kind.WHICH_FACES, Kind.WHICH_WINS) else ()
        die = ",".join(map(str, shown)) if question.has_dice_for_options else ""
        look, cells = (
            (_look(question, claim), len(question.cells(claim))) if is_counted else ("", None)
        )
        return Choice(text, faces, die, look, cells, verdict)


def lights(
    question: Question, dice: Dice, claims: Collection[int], with_clue: bool = False
) -> list[Light]:
    """The cells of those of some claims that are about these dice, and those ruled out."""
    found = [
        Light(question.cells(claim), sentences.happening(question, claim), _look(question, claim))
        for index, claim in enumerate(question.claims)
        if index in claims and claim.dice == dice
    ]
    if with_clue:
        ruled_out = set(range(len(rolls(dice)))).difference(question.possible(dice))
        found.append(Light(ruled_out, _("tachada"), "out"))
    return found


def _look(question: Question, claim: Claim) -> str:
    """How a claim's cells are marked. Two looks are needed only on one table."""
    return LOOKS[question.claims.index(claim) if len(question.tables) == 1 else 0]


def _text(measure: Measure, roll: Roll) -> str:
    """What a cell holds. The first die is on the table's left, and the second above it."""
    numbers = measure.read(roll)
    return "=←↑"[numbers[0]] if measure == Measure.WINNER else "·".join(map(str, numbers))
