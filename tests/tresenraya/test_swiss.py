from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tresenraya.machine.swiss import pair


def tournament(size, rounds, seed=0):
    """The pairings of each round, with results by chance."""
    rng, points, played = Random(seed), dict.fromkeys(range(1, size + 1), 0), []
    for _ in range(rounds):
        pairs = pair(points, [two for round in played for two in round], rng)
        assert sorted(p for two in pairs for p in two if p) == [*points]
        played.append(pairs)
        for winner in filter(None, map(rng.choice, pairs)):
            points[winner] += 10
    return [two for round in played for two in round]


@pytest.mark.parametrize(("size", "rounds"), [(8, 4), (13, 6), (30, 7)])
def test_nobody_meets_twice_and_all_open_about_equally_often(size, rounds):
    pairs = tournament(size, rounds)
    assert len(set(map(frozenset, pairs))) == len(pairs)
    opened = Counter(x for x, _ in pairs)
    assert all(abs(2 * opened[player] - rounds) <= 2 for player in range(1, size + 1))


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_with_more_rounds_than_rivals_repeats_and_the_machine_are_spread_evenly(size):
    met = Counter(map(frozenset, tournament(size, 12)))
    for counts in ([n for two, n in met.items() if (None in two) == bye] for bye in (True, False)):
        assert max(counts, default=0) - min(counts, default=0) <= 1


def test_similar_points_meet_and_the_lowest_gets_the_machine():
    pairs = pair({1: 30, 2: 10, 3: 29, 4: 11, 5: 0}, [], Random(0))
    assert set(map(frozenset, pairs)) == {frozenset(two) for two in ((1, 3), (2, 4), (5, None))}


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("seed", range(5))
def test_nobody_gets_their_latest_rival_or_the_machine_twice_running(size, seed):
    pairs, each = [*map(frozenset, tournament(size, 12, seed))], (size + 1) // 2
    rounds = [set(pairs[start : start + each]) for start in range(0, len(pairs), each)]
    assert not any(one & other for one, other in pairwise(rounds))
