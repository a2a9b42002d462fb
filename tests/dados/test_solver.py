"""Dice, events, the race and the stock, against plain enumeration."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from dados import solver
from dados.solver import ORDINARY, ORDINARY_PAIR, STOCK, Event, Level, Measure

BEST = (5, 6, 7, 7, 8, 9)
ODD_PAIRS = [
    ((1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8)),
    ((0, 0, 0, 0, 0, 9), (-1, -1, 2, 2, 2, 2)),
    ((3,) * 6, (4,) * 6),
]


def sums_of(pair):
    return [a + b for a in pair[0] for b in pair[1]]


def without(counters, total):
    at = counters.index(total) if total in counters else len(counters)
    return counters[:at] + counters[at + 1 :]


@cache
def plain_wait(pair, counters):
    if not counters:
        return 0
    useful = Counter(total for total in sums_of(pair) if total in counters)
    later = sum(n * plain_wait(pair, without(counters, total)) for total, n in useful.items())
    return Fraction(36 + later, useful.total())


@cache
def plain_win(pair, own, rival):
    if not own or not rival:
        return int(bool(rival))
    useful = [total for total in sums_of(pair) if total in own + rival]
    wins = sum(plain_win(pair, without(own, total), without(rival, total)) for total in useful)
    return Fraction(wins, len(useful))


@pytest.mark.parametrize("pair", [ORDINARY_PAIR, *ODD_PAIRS, *STOCK[::9]])
def test_an_event_has_the_cells_in_which_it_happens(pair):
    tests = {
        Measure.SUM: lambda a, b, n: a + b == n,
        Measure.DIFFERENCE: lambda a, b, n: abs(a - b) == n,
        Measure.HIGHEST: lambda a, b, n: n in (a, b) and a <= n >= b,
        Measure.WINNER: lambda a, b, n: {0: a == b, 1: a > b, 2: a < b}.get(n),
        Measure.FACE: lambda a, b, n: n in (a, b),
    }
    for measure, n in product(Measure, range(-1, 13)):
        cells = [
            6 * row + column
            for row, column in product(range(6), repeat=2)
            if any(tests[measure](pair[0][row], pair[1][column], one) for one in (n, n + 2))
        ]
        assert Event(measure, (n, n + 2)).cells(pair) == cells
        assert Event(measure, (n, n + 2)).chance(pair) == Fraction(len(cells), 36)
    sums = sums_of(pair)
    assert solver.chances(pair) == {total: Fraction(sums.count(total), 36) for total in sums}


def test_one_die_has_six_cells():
    die = (1, 1, 2, 5, 5, 5)
    assert Event.sum_of(5, 2).cells((die,)) == [2, 3, 4, 5]
    assert solver.chances((die,)) == {1: Fraction(1, 3), 2: Fraction(1, 6), 5: Fraction(1, 2)}
    assert solver.likeliest((ORDINARY,)) == [1, 2, 3, 4, 5, 6]


def test_a_throw_takes_a_face_of_each_die():
    rng, pair = Random(0), STOCK[0]
    assert {solver.throw(pair, rng) for _ in range(500)} == set(product(*pair))


def test_the_known_figures_of_ordinary_dice():
    assert solver.best_placing(ORDINARY_PAIR) == BEST
    assert round(solver.expected_rolls(ORDINARY_PAIR, BEST), 1) == Fraction("19.8")
    assert solver.expected_rolls(ORDINARY_PAIR, [7] * 6) == 36
    assert round(100 * solver.odds(ORDINARY_PAIR, [7] * 6, BEST).lose) == 88
    assert solver.odds(ORDINARY_PAIR, BEST, BEST[::-1]) == (0, 1, 0)


@pytest.mark.parametrize("pair", [ORDINARY_PAIR, *ODD_PAIRS[1:], *STOCK[::12]])
def test_every_placing_takes_what_plain_recursion_says_and_none_beats_the_best(pair):
    placings = list(combinations_with_replacement(sorted(set(sums_of(pair))), 6))
    waits = [plain_wait(pair, placing) for placing in placings]
    assert [solver.expected_rolls(pair, placing) for placing in placings] == waits
    assert plain_wait(pair, solver.best_placing(pair)) == min(waits)


@pytest.mark.parametrize("pair", [ORDINARY_PAIR, *ODD_PAIRS, *STOCK[::12]])
def test_the_odds_are_those_of_plain_recursion(pair):
    rng = Random(1)
    for _ in range(4):
        own, rival = (tuple(sorted(rng.choices(sums_of(pair), k=6))) for _ in range(2))
        win, lose = plain_win(pair, own, rival), plain_win(pair, rival, own)
        assert solver.odds(pair, own, rival) == (win, 1 - win - lose, lose)


def test_races_that_are_rolled_bear_the_figures_out():
    rng, rival, races = Random(2), (4, 6, 7, 7, 8, 8), 1500
    results, length = Counter(), 0
    for _ in range(races):
        sums, own, theirs = [], BEST, rival
        while own and theirs:
            sums.append(sum(solver.throw(ORDINARY_PAIR, rng)))
            own, theirs = without(own, sums[-1]), without(theirs, sums[-1])
        assert (solver.left(BEST, sums), solver.left(rival, sums)) == (own, theirs)
        results[bool(own) - bool(theirs)] += 1
        length += len(sums)
        while own:
            own, length = without(own, sum(solver.throw(ORDINARY_PAIR, rng))), length + 1
    shares = [results[result] / races for result in (-1, 0, 1)]
    assert shares == pytest.approx(list(solver.odds(ORDINARY_PAIR, BEST, rival)), abs=0.04)
    assert length / races == pytest.approx(19.8, abs=0.8)


def test_what_cannot_be_solved_is_refused_with_its_cause():
    with pytest.raises(ValueError, match="never add up to 13"):
        solver.odds(ORDINARY_PAIR, BEST, [13])
    with pytest.raises(ValueError, match="only 6 counters"):
        solver.expected_rolls(ORDINARY_PAIR, [7] * 7)
    with pytest.raises(ValueError, match="six faces"):
        solver.as_dice([[1, 2, 3]])


@pytest.mark.parametrize("pair", [ORDINARY_PAIR, *STOCK[::9]])
def test_each_level_of_the_machine_is_quicker_than_the_one_below(pair):
    rng = Random(3)
    easy, medium, perfect = (
        sum(solver.expected_rolls(pair, solver.choose_placing(pair, level, rng)) for _ in range(60))
        for level in Level
    )
    assert easy > medium > perfect == 60 * solver.expected_rolls(pair, solver.best_placing(pair))


def test_each_pair_in_stock_has_pips_to_draw_and_one_clear_answer():
    assert len(set(STOCK)) == 36
    for pair in STOCK:
        assert set(pair[0] + pair[1]) <= set(ORDINARY)
        (answer, most), (_, next_most), *rest = Counter(sums_of(pair)).most_common()
        assert solver.likeliest(pair) == [answer] and most >= next_most + 3 and len(rest) >= 4


def test_any_four_rounds_in_a_row_have_different_answers_and_the_stock_never_runs_out():
    rng, rounds = Random(4), []
    for _ in range(60):
        rounds.append(solver.next_pair(rounds, rng))
    answers = [solver.likeliest(pair)[0] for pair in rounds]
    assert all(len(set(answers[start : start + 4])) == 4 for start in range(57))
    assert len(set(rounds[:24])) == 24
