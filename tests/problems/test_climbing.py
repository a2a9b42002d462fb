"""The rule by which every ladder is climbed."""

from random import Random
from statistics import mean

import pytest

from config.problems.climbing import Standing
from scripts.benchmarks.climbing import MODELS, Model, simulate


def rungs(results, top=10):
    """The rung after each result on one's own rung: u for unaided, m for a miss."""
    standing, seen = Standing(), []
    for result in results:
        standing = standing.after(standing.rung, result == "u", top)
        seen.append(standing.rung)
    return seen


def test_each_solve_climbs_until_the_first_miss_and_then_it_takes_three_in_a_row():
    assert rungs("uuuum" + "uuu" + "uum" + "uuu") == [2, 3, 4, 5, 4, 4, 4, 5, 5, 5, 4, 4, 4, 5]


def test_nobody_leaves_the_ladder_at_either_end():
    assert rungs("mmuuu") == [1, 1, 1, 1, 2]
    assert rungs("uuuum", top=3) == [2, 3, 3, 3, 2]


def test_a_chosen_rung_never_lowers_by_a_solve_nor_raises_by_a_miss():
    own = Standing(5, 2, has_missed=True)
    assert own.after(2, True, 10) == own.after(9, False, 10) == own
    assert own.after(9, True, 10) == Standing(9, 1, has_missed=True)
    assert own.after(2, False, 10).rung == 4


def test_whoever_taps_at_random_stays_near_the_bottom():
    rng = Random(0)
    ends = [rungs(rng.choices("umm", k=30))[-1] for _ in range(200)]
    assert mean(ends) < 1.2 and max(ends) <= 3


@pytest.mark.parametrize("name", MODELS)
def test_simulated_players_solve_about_three_in_four(name):
    assert 0.7 < simulate(MODELS[name], 200, Random(0)).success < 0.85


def test_simulated_beginners_are_placed_by_ten_problems():
    assert simulate(Model(best=4), 400, Random(0)).placed > 0.8
