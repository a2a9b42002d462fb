"""What a problem asks: how many cells one thing has, or which of two is likelier."""

from collections.abc import Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from dados.solver.dice import Dice, rolls
from dados.solver.events import Cell, Event

# Ten for each cell of the table.
ROLLS = 360
# A comparison's answer is the index of the likelier claim, or this.
SAME = 2

Number = Fraction | int


class Kind(StrEnum):
    """How a question is put."""

    WHICH_DIE = auto()
    WHICH_FACES = auto()
    SUM_CELLS = auto()
    WHICH_SUM = auto()
    EVENT_CELLS = auto()
    HOW_OFTEN = auto()
    NEXT_ROLL = auto()
    FAIR_GAME = auto()
    WHICH_WINS = auto()
    WITH_A_CLUE = auto()


class Claim(NamedTuple):
    """That an event will happen on some dice."""

    dice: Dice
    event: Event


class Question(NamedTuple):
    """One claim to count or two to compare, the sums of earlier rolls, and a clue to this one."""

    kind: Kind
    claims: tuple[Claim, ...]
    seen: tuple[int, ...] = ()
    clue: Event | None = None

    @property
    def is_comparison(self) -> bool:
        """Whether it is answered with a claim, rather than with a number."""
        return len(self.claims) > 1

    @property
    def tables(self) -> list[Dice]:
        """The dice of each table that it takes. Claims about the same dice share one."""
        return list(dict.fromkeys(claim.dice for claim in self.claims))

    @property
    def has_table_filled(self) -> bool:
        """Whether its table comes filled in. Higher up, that is left to the player."""
        return self.kind in (Kind.WHICH_DIE, Kind.WHICH_FACES, Kind.SUM_CELLS, Kind.WHICH_SUM)

    @property
    def has_dice_for_options(self) -> bool:
        """Whether one answers by choosing a die."""
        return self.kind in (Kind.WHICH_DIE, Kind.WHICH_WINS)

    @property
    def answer(self) -> int:
        """The right answer."""
        return self.answer_from([len(self.cells(claim)) for claim in self.claims])

    def answer_from(self, counts: Sequence[Number]) -> int:
        """The answer of whoever gives each claim so many cells."""
        if self.is_comparison:
            first, second = counts
            return SAME if first == second else int(second > first)
        cells_each = ROLLS // len(rolls(self.claims[0].dice)) if self.kind == Kind.HOW_OFTEN else 1
        return round(counts[0]) * cells_each

    def possible(self, dice: Dice) -> Sequence[Cell]:
        """The cells that the clue leaves, which without one is all."""
        return self.clue.cells(dice) if self.clue else range(len(rolls(dice)))

    def cells(self, claim: Claim) -> list[Cell]:
        """The cells that count for a claim."""
        cells = claim.event.cells(claim.dice)
        return sorted(set(cells).intersection(self.possible(claim.dice))) if self.clue else cells

    def shown(self, claim: Claim) -> tuple[int, ...]:
        """The numbers on a claim's option: a die's faces, or else its event's numbers."""
        if self.kind == Kind.WHICH_DIE:
            return claim.dice[0]
        if self.kind == Kind.WHICH_WINS:
            return claim.dice[claim.event.numbers[0] - 1]
        return claim.event.numbers

    def times_seen(self, claim: Claim) -> int:
        """How many of the earlier rolls bore a claim out."""
        return sum(total in claim.event.numbers for total in self.seen)
