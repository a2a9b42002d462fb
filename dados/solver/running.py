"""A race of sums as it is run: which counters come off, who wins, and what a placing was worth."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from dados.solver.dice import Dice, Roll, throw
from dados.solver.race import Odds, Placing, best_placing, expected_rolls, odds


def taken_at(placing: Placing, rolls: Iterable[Roll]) -> list[int]:
    """For each counter, the number of the roll that took it off, or 0 while it is on."""
    on: list[int | None] = list(placing)
    numbers = [0] * len(placing)
    for number, total in enumerate(map(sum, rolls), 1):
        if total in on:
            counter = on.index(total)
            on[counter], numbers[counter] = None, number
    return numbers


def is_cleared(placing: Placing, rolls: Iterable[Roll]) -> bool:
    """Whether these rolls take every counter off."""
    return all(taken_at(placing, rolls))


def run_out(
    dice: Dice, placings: Collection[Placing], rolls: Sequence[Roll], rng: Random
) -> list[Roll]:
    """The rolls that follow these, up to the one on which a placing is cleared."""
    remaining = [
        [total for total, at in zip(placing, taken_at(placing, rolls), strict=True) if not at]
        for placing in placings
    ]
    further = []
    while remaining and all(remaining):
        further.append(roll := throw(dice, rng))
        for counters in remaining:
            if sum(roll) in counters:
                counters.remove(sum(roll))
    return further


def merit(dice: Dice, placing: Placing, most: int) -> int:
    """A placing's speed as a share of the best's, from 1 to `most`, which only a best one gets."""
    return max(most * expected_rolls(dice, best_placing(dice)) // expected_rolls(dice, placing), 1)


def duels(
    dice: Dice, pairs: Iterable[tuple[Placing, Placing]]
) -> dict[tuple[Placing, Placing], Odds]:
    """How the first placing of each pair fares against the second."""
    return {pair: odds(dice, *pair) for pair in set(pairs)}
