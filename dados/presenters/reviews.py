"""The review of a race, which tells skill from luck."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

from config.core.charts import chart
from config.server.thinking import think
from dados import solver
from dados.presenters import lanes
from dados.presenters.grids import Grid, sums_grid
from dados.solver import COUNTERS, Dice, Odds, Placing, Roll, running


class Runner(NamedTuple):
    """Someone who raced. The review is about its subjects, and the rest are their rivals."""

    name: str
    placing: Placing
    has_won: bool
    is_subject: bool


class Verdict(NamedTuple):
    """A placing's mean number of rolls beside the best one's, and what to make of the result."""

    name: str
    expected: float
    best: float
    words: str


def verdict(dice: Dice, runner: Runner, field: Sequence[Runner]) -> Verdict:
    """Judge a placing by its mean alone, and put down to luck what that does not explain."""
    own = solver.expected_rolls(dice, runner.placing)
    best = solver.expected_rolls(dice, solver.best_placing(dice))
    others = [(solver.expected_rolls(dice, one.placing), one.has_won) for one in field]
    if own == best and runner.has_won:
        words = _("¡La mejor colocación posible!")
    elif own == best:
        words = _("Era la mejor colocación posible: solo ha sido mala suerte.")
    elif runner.has_won and any(mean < own for mean, _won in others):
        words = _("Ha habido suerte: en la carrera había una colocación más rápida.")
    elif not runner.has_won and all(own < mean for mean, has_won in others if has_won):
        words = _("Mala suerte: era más rápida que la ganadora. Y aún se puede mejorar.")
    else:
        words = _("Hay una colocación más rápida. La tabla dice por qué.")
    return Verdict(runner.name, float(own), float(best), words)


def _percent(chance: Fraction) -> str:
    """A chance that reads 0 or 100 only if it is certain."""
    if 0 < chance < Fraction(1, 1000):
        return f"<{floatformat(0.1)}"
    if Fraction(999, 1000) < chance < 1:
        return f">{floatformat(99.9)}"
    return str(floatformat(100 * float(chance)))


class Duel(NamedTuple):
    """The chances against one rival, as percentages, and where a bar of them is split."""

    rival: str
    placing: Placing
    win: str
    tie: str
    lose: str
    won_to: int
    tied_to: int


def _duel(rival: Runner, odds: Odds) -> Duel:
    """Odds as they are shown."""
    win, tie, lose = map(_percent, odds)
    splits = round(100 * odds.win), round(100 * (odds.win + odds.tie))
    return Duel(rival.name, rival.placing, win, tie, lose, *splits)


class Study(NamedTuple):
    """A placing, with the cells of the table that take one of its counters off at the start."""

    name: str
    counters: list[lanes.Counter]
    expected: float
    cells: int
    grid: Grid


def study(dice: Dice, placing: Placing, name: str = "") -> Study:
    """A placing on the table."""
    cells = sum(solver.ways(dice)[total] for total in set(placing))
    expected = float(solver.expected_rolls(dice, placing))
    return Study(name, lanes.counters(placing), expected, cells, sums_grid(dice, placing))


class Part(NamedTuple):
    """What the review says of one player."""

    study: Study
    duels: list[Duel]
    nameless: list[Duel]  # in a room, against those who did not win
    advice: str


def _advice(dice: Dice, placing: Placing) -> str:
    """Point out the counter on the rarest sum, if the best placing has none on one so rare."""
    cells = solver.ways(dice)
    rarest, likeliest = min(placing, key=cells.__getitem__), solver.likeliest(dice)[0]
    if cells[rarest] >= min(cells[total] for total in solver.best_placing(dice)):
        return ""
    return _(
        "No todas las sumas salen igual: el %(rare)d está en %(few)d de las 36 casillas, "
        "y el %(likely)d en %(many)d."
    ) % {"rare": rarest, "few": cells[rarest], "likely": likeliest, "many": cells[likeliest]}


class Review:
    """Each subject against each rival, the best placing against a pile, and what was rolled."""

    def __init__(
        self, dice: Dice, field: Sequence[Runner], rolls: Sequence[Roll], hides_best: bool = False
    ) -> None:
        self.top = solver.likeliest(dice)[0]
        best, pile = solver.best_placing(dice), (self.top,) * COUNTERS
        subjects = [runner for runner in field if runner.is_subject]
        pairs = [(one.placing, other.placing) for one in subjects for other in field]
        odds = think(running.duels, dice, [*pairs, (pile, best)])
        self.parts = []
        for one in subjects:
            duels = [_duel(o, odds[one.placing, o.placing]) for o in field if o is not one]
            named, nameless = [d for d in duels if d.rival], [d for d in duels if not d.rival]
            own = study(dice, one.placing, one.name)
            self.parts.append(Part(own, named, nameless, _advice(dice, one.placing)))
        self.best, self.pile = None if hides_best else study(dice, best), study(dice, pile)
        self.pile_loses = _percent(odds[pile, best].lose)
        rolled, chances = Counter(map(sum, rolls)), solver.chances(dice)
        self.chart = chart(
            _("Tiradas: %(count)d") % {"count": len(rolls)},
            {total: rolled[total] for total in chances},
            {total: float(chance * len(rolls)) for total, chance in chances.items()},
        )
