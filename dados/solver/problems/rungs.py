"""The ladder: how each rung draws a question, and the misconceptions that it brings out."""

from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from dados.rules import FACES
from dados.solver.dice import ORDINARY_PAIR, Dice, Die, throw, ways
from dados.solver.events import Event, Measure
from dados.solver.problems.misconceptions import Misconception as Wrong
from dados.solver.problems.questions import Claim, Kind, Question
from dados.solver.stock import STOCK

_SUMS = tuple(ways(ORDINARY_PAIR))
# Each stands for three cells of the 36, so that they scale up to a whole number of cells.
_TRIAL_ROLLS = 12
_STREAK = 3
_CLASSICS = (Event(Measure.DIFFERENCE, (0,)), Event(Measure.FACE, (6,)))
# The dice that have so many pips in all, for totals near an ordinary die's 21.
_BY_PIPS = {
    pips: [die for die in combinations_with_replacement(FACES, len(FACES)) if sum(die) == pips]
    for pips in range(17, 26)
}


class Rung(NamedTuple):
    """Where two misconceptions give the same answer, it is put down to the one listed first."""

    draw: Callable[[Random], Question]
    misconceptions: tuple[Wrong, ...]
    options: int = 3


def _on(dice: Dice, events: Iterable[Event]) -> tuple[Claim, ...]:
    """Claims about the same dice, in one order, so that equal questions are equal values."""
    return tuple(sorted(Claim(dice, event) for event in events))


def _die_with(face: int, times: int, rng: Random) -> Die:
    """A die that has a face so many times, and few other numbers."""
    others = rng.sample([other for other in FACES if other != face], rng.randint(1, 3))
    return tuple(sorted([face] * times + rng.choices(others, k=len(FACES) - times)))


def _two_sums(dice: Dice, rng: Random) -> tuple[Claim, ...]:
    """Two of the sums that some dice can give."""
    return _on(dice, map(Event.sum_of, rng.sample(list(ways(dice)), 2)))


def _two_sides(dice: Dice, sizes: tuple[int, int], rng: Random) -> tuple[Claim, ...]:
    """So many sums for each of two players, none shared."""
    sums = rng.sample(list(ways(dice)), sum(sizes))
    return _on(dice, (Event.sum_of(*sums[: sizes[0]]), Event.sum_of(*sums[sizes[0] :])))


def which_die(rng: Random) -> Question:
    """Which of two dice shows this face more often? One has it at least twice more."""
    face, fewer = rng.choice(FACES), rng.randint(1, 2)
    dice = sorted(_die_with(face, times, rng) for times in (fewer, fewer + 2))
    return Question(Kind.WHICH_DIE, tuple(Claim((die,), Event.sum_of(face)) for die in dice))


def which_faces(rng: Random) -> Question:
    """On one die, is this face likelier, or either of those two?"""
    faces = rng.sample(FACES, 3)
    die = tuple(sorted(faces + rng.choices(faces, (3, 1, 1), k=3)))
    return Question(
        Kind.WHICH_FACES, _on((die,), (Event.sum_of(faces[0]), Event.sum_of(*faces[1:])))
    )


def sum_cells(rng: Random) -> Question:
    """How many of the 36 cells give this sum?"""
    return Question(Kind.SUM_CELLS, _on(ORDINARY_PAIR, [Event.sum_of(rng.choice(_SUMS))]))


def which_sum(rng: Random) -> Question:
    """Which of two sums is likelier, if either?"""
    return Question(Kind.WHICH_SUM, _two_sums(ORDINARY_PAIR, rng))


def event_cells(rng: Random) -> Question:
    """How many cells have a double, this difference, this highest face, or at least one six?"""
    measure = rng.choice([Measure.DIFFERENCE, Measure.HIGHEST, Measure.FACE])
    possible = range(len(FACES)) if measure == Measure.DIFFERENCE else FACES
    event = Event(measure, tuple(sorted(rng.sample(possible, rng.choice([1, 1, 2])))))
    # The two that every textbook has come up more often.
    event = rng.choice([event, event, event, *_CLASSICS])
    return Question(Kind.EVENT_CELLS, _on(ORDINARY_PAIR, [event]))


def how_often(rng: Random) -> Question:
    """After a few rolls: about how many times will this sum come up in 360?"""
    seen = tuple(sum(throw(ORDINARY_PAIR, rng)) for _ in range(_TRIAL_ROLLS))
    return Question(Kind.HOW_OFTEN, _on(ORDINARY_PAIR, [Event.sum_of(rng.choice(_SUMS))]), seen)


def next_roll(rng: Random) -> Question:
    """After the same sum three times: is it likelier next than another?"""
    claims = _two_sums(ORDINARY_PAIR, rng)
    return Question(Kind.NEXT_ROLL, claims, rng.choice(claims).event.numbers * _STREAK)


def fair_game(rng: Random) -> Question:
    """Each player wins with some sums. Is that fair?"""
    sizes = rng.randint(2, 3), rng.randint(2, 3)
    return Question(Kind.FAIR_GAME, _two_sides(ORDINARY_PAIR, sizes, rng))


def other_dice(rng: Random) -> Question:
    """The same, with other dice."""
    sizes = rng.randint(2, 3), rng.randint(2, 3)
    return Question(Kind.FAIR_GAME, _two_sides(rng.choice(STOCK), sizes, rng))


def which_wins(rng: Random) -> Question:
    """Which of two dice more often shows the higher face? One has a pip more."""
    pips = rng.choice(list(_BY_PIPS)[1:])
    dice = rng.choice(_BY_PIPS[pips - 1]), rng.choice(_BY_PIPS[pips])
    events = [Event(Measure.WINNER, (die,)) for die in (1, 2)]
    return Question(Kind.WHICH_WINS, _on(tuple(sorted(dice)), events))


def with_a_clue(rng: Random) -> Question:
    """The same game, once it is known that at least one die shows this face."""
    clue = Event(Measure.FACE, (rng.choice(FACES),))
    sizes = rng.randint(2, 3), rng.randint(2, 3)
    return Question(Kind.WITH_A_CLUE, _two_sides(ORDINARY_PAIR, sizes, rng), clue=clue)


_SIZE = (Wrong.LARGER, Wrong.SMALLER)
_MISCOUNTS = (Wrong.UNORDERED, Wrong.ALL_EQUAL, Wrong.DOUBLES_TWICE, Wrong.NO_DOUBLES)

RUNGS = dict(
    enumerate(
        [
            Rung(which_die, (Wrong.MORE_PIPS, Wrong.UNCOUNTED), options=2),
            Rung(which_faces, (Wrong.ALL_EQUAL, *_SIZE), options=2),
            Rung(sum_cells, (*_MISCOUNTS, Wrong.LARGER, Wrong.ANY_ADDENDS, Wrong.ONE_WAY)),
            Rung(which_sum, (Wrong.ALL_EQUAL, *_SIZE)),
            Rung(event_cells, (Wrong.ONE_DIE, *_MISCOUNTS, Wrong.JUST_LUCK, Wrong.ONE_WAY)),
            Rung(how_often, (Wrong.FEW_ROLLS, *_MISCOUNTS, Wrong.LARGER, Wrong.ANY_ADDENDS)),
            Rung(next_roll, (Wrong.DUE, Wrong.FEW_ROLLS, Wrong.ALL_EQUAL)),
            Rung(fair_game, (Wrong.ALL_EQUAL, Wrong.UNORDERED, Wrong.JUST_LUCK, *_SIZE)),
            Rung(other_dice, (Wrong.USUAL_DICE, Wrong.ALL_EQUAL, Wrong.JUST_LUCK, *_SIZE)),
            Rung(which_wins, (Wrong.MORE_PIPS, Wrong.JUST_LUCK, Wrong.LARGER, Wrong.WORST_FACE)),
            Rung(with_a_clue, (Wrong.IGNORES_CLUE, Wrong.ALL_EQUAL, Wrong.JUST_LUCK, *_SIZE)),
        ],
        start=1,
    )
)
