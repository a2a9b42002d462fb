"""What results allow one to say."""

from random import Random

from config.progress.evidence import Trend, mastered, trend
from scripts.benchmarks.climbing import Model
from scripts.benchmarks.trends import simulate


def on(rung, letters):
    return [(rung, letter == "u") for letter in letters]


def test_under_twenty_problems_it_is_too_early():
    results = on(1, "m" * 10) + on(9, "u" * 10)
    assert trend([], 11) == trend(results[1:], 11) == Trend.EARLY
    assert (trend(results, 11), trend(results[::-1], 11)) == (Trend.UP, Trend.DOWN)


def test_rising_to_what_one_already_knew_is_no_improvement():
    rising = on(1, "m") + [(rung, True) for rung in range(1, 11) for _ in range(3)]
    assert trend(rising, 11) == Trend.UNCLEAR


def test_nor_is_being_put_on_a_higher_rung_or_an_easier_one():
    assert trend(on(3, "uuum" * 5) + on(9, "mmmmu" * 4), 11) == Trend.UNCLEAR
    assert trend(on(6, "uuum" * 5) + on(1, "u" * 20), 11) == Trend.UNCLEAR


def test_mastery_takes_three_solves_and_does_not_outlast_a_run_of_misses():
    climbed = [(rung, True) for rung in (1, 2, 3, 4)]
    assert mastered([]) == mastered(climbed[:2]) == mastered(on(1, "umum" * 5)) == []
    assert mastered(climbed) == mastered(climbed + on(5, "mmmm")) == [1, 2]
    assert mastered(climbed + on(2, "mmm")) == [1]


def test_few_simulated_pupils_who_never_change_are_called_improved_and_most_who_do_are():
    unchanged = simulate(Model(14), 40, 0, 200, Random(0))
    assert unchanged.improved <= 0.1 and unchanged.flattered <= 0.02
    assert simulate(Model(), 80, 2, 100, Random(0)).improved > 0.5
