"""Dados as plain values: bets on a die, or on the sum of two."""

from collections.abc import Collection, Sequence
from random import Random

Face = int

FACES = range(1, 7)
SEATS = (1, 2, 3)
MATCH_SEATS = range(1, 7)
TARGETS = range(1, 10)
DEFAULT_TARGET = 5


def roll(rng: Random) -> Face:
    """One throw of a fair die."""
    return rng.choice(FACES)


def winning_bet(bets: Sequence[Face], face: Face) -> int | None:
    """The index of the bet that wins on this face, among bets in the order they were entered."""
    return bets.index(face) if face in bets else None


def can_win(bets: Sequence[Face], index: int) -> bool:
    """Whether a bet is the first on its number: a repeated one never wins."""
    return winning_bet(bets, bets[index]) == index


def results(dice: int) -> range:
    """Every sum that so many dice can show."""
    return range(dice, 6 * dice + 1)


def throw(dice: int, rng: Random) -> tuple[Face, ...]:
    """One throw of so many dice."""
    return tuple(roll(rng) for _ in range(dice))


def picking_order(players: int, round: int) -> list[int]:
    """The seats in the order in which they pick. Each round, the next seat picks first."""
    return [(round - 1 + turn) % players + 1 for turn in range(players)]


def throw_until(bets: Collection[int], dice: int, rng: Random) -> list[tuple[Face, ...]]:
    """Throws, up to the first whose sum has a bet."""
    throws = [throw(dice, rng)]
    while sum(throws[-1]) not in bets:
        throws.append(throw(dice, rng))
    return throws
