"""Ways of going wrong. Each is a function: the cells that its believer would give a claim."""

from collections.abc import Callable
from enum import StrEnum, auto
from fractions import Fraction

from dados.solver.dice import ORDINARY_PAIR, Roll, rolls
from dados.solver.events import Measure
from dados.solver.problems.questions import Claim, Number, Question

Belief = Callable[[Question, Claim], Number]


class Misconception(StrEnum):
    """A wrong idea about chance. The values are stored."""

    ALL_EQUAL = auto()
    UNORDERED = auto()
    DUE = auto()
    LARGER = auto()
    FEW_ROLLS = auto()
    SMALLER = auto()
    JUST_LUCK = auto()
    ONE_WAY = auto()
    ANY_ADDENDS = auto()
    DOUBLES_TWICE = auto()
    NO_DOUBLES = auto()
    ONE_DIE = auto()
    USUAL_DICE = auto()
    MORE_PIPS = auto()
    WORST_FACE = auto()
    IGNORES_CLUE = auto()
    UNCOUNTED = auto()

    def answer(self, question: Question) -> int:
        """What someone who holds it would answer."""
        return question.answer_from([_BELIEFS[self](question, claim) for claim in question.claims])


def _counting(question: Question, claim: Claim) -> list[Roll]:
    """The rolls in which a claim does hold."""
    table = rolls(claim.dice)
    return [table[cell] for cell in question.cells(claim)]


def _doubles(some: list[Roll]) -> int:
    """How many of some rolls are doubles."""
    return sum(first == second for first, second in some)


def all_equal(question: Question, claim: Claim) -> Number:
    """Every result that can come up does so as often as any other."""
    table = rolls(claim.dice)
    results = {number for roll in table for number in claim.event.measure.read(roll)}
    return Fraction(len(table) * len(results.intersection(claim.event.numbers)), len(results))


def unordered(question: Question, claim: Claim) -> Number:
    """2 and 5 is the same outcome as 5 and 2."""
    return len({frozenset(roll) for roll in _counting(question, claim)})


def due(question: Question, claim: Claim) -> Number:
    """What has come up less must now catch up."""
    return -question.times_seen(claim)


def larger(question: Question, claim: Claim) -> Number:
    """The larger a number, the more ways it has."""
    return max(question.shown(claim))


def few_rolls(question: Question, claim: Claim) -> Number:
    """Many rolls will look just as these few did."""
    return Fraction(len(rolls(claim.dice)) * question.times_seen(claim), len(question.seen))


def smaller(question: Question, claim: Claim) -> Number:
    """Large numbers are hard to get."""
    return -larger(question, claim)


def just_luck(question: Question, claim: Claim) -> Number:
    """Anything either happens or does not, so it is half and half."""
    return Fraction(len(rolls(claim.dice)), 2)


def one_way(question: Question, claim: Claim) -> Number:
    """Once a way has been found, there is no need to look for more."""
    return len(claim.event.numbers)


def any_addends(question: Question, claim: Claim) -> Number:
    """Any two numbers that make the sum will do, though no die has a 7."""
    return sum(total - 1 for total in claim.event.numbers)


def doubles_twice(question: Question, claim: Claim) -> Number:
    """3 and 3 can be turned round, as 2 and 4 can."""
    counting = _counting(question, claim)
    return len(counting) + _doubles(counting)


def no_doubles(question: Question, claim: Claim) -> Number:
    """The two dice show different numbers."""
    counting = _counting(question, claim)
    return len(counting) - _doubles(counting)


def one_die(question: Question, claim: Claim) -> Number:
    """To see whether a face has come up, only the first die need be looked at."""
    if claim.event.measure != Measure.FACE:
        return len(question.cells(claim))
    return sum(roll[0] in claim.event.numbers for roll in rolls(claim.dice))


def usual_dice(question: Question, claim: Claim) -> Number:
    """What holds for ordinary dice holds for any."""
    return len(claim.event.cells(ORDINARY_PAIR))


def more_pips(question: Question, claim: Claim) -> Number:
    """The die with more pips in all is the better die."""
    return sum(question.shown(claim))


def worst_face(question: Question, claim: Claim) -> Number:
    """The die with the lowest face is the worse die."""
    return min(question.shown(claim))


def ignores_clue(question: Question, claim: Claim) -> Number:
    """Knowing something about the roll changes nothing."""
    return len(claim.event.cells(claim.dice))


def uncounted(question: Question, claim: Claim) -> Number:
    """No belief, but the die with fewer of the face, where nothing else accounts for it."""
    return -len(question.cells(claim))


_BELIEFS: dict[Misconception, Belief] = {
    Misconception.ALL_EQUAL: all_equal,
    Misconception.UNORDERED: unordered,
    Misconception.DUE: due,
    Misconception.LARGER: larger,
    Misconception.FEW_ROLLS: few_rolls,
    Misconception.SMALLER: smaller,
    Misconception.JUST_LUCK: just_luck,
    Misconception.ONE_WAY: one_way,
    Misconception.ANY_ADDENDS: any_addends,
    Misconception.DOUBLES_TWICE: doubles_twice,
    Misconception.NO_DOUBLES: no_doubles,
    Misconception.ONE_DIE: one_die,
    Misconception.USUAL_DICE: usual_dice,
    Misconception.MORE_PIPS: more_pips,
    Misconception.WORST_FACE: worst_face,
    Misconception.IGNORES_CLUE: ignores_clue,
    Misconception.UNCOUNTED: uncounted,
}
