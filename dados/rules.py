"""Dados as plain values: three bets on one die."""

from collections.abc import Sequence
from random import Random

Face = int

FACES = range(1, 7)
SEATS = (1, 2, 3)


def roll(rng: Random) -> Face:
    """One throw of a fair die."""
    return rng.choice(FACES)


def winning_bet(bets: Sequence[Face], face: Face) -> int | None:
    """The index of the bet that wins on this face, among bets in the order they were entered."""
    return bets.index(face) if face in bets else None


def can_win(bets: Sequence[Face], index: int) -> bool:
    """Whether a bet is the first on its number: a repeated one never wins."""
    return winning_bet(bets, bets[index]) == index
