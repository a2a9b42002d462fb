"""Clave Secreta as plain values: keys, guesses and the clues between them."""

from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from math import perm
from random import Random
from string import digits as DIGITS
from typing import NamedTuple


class Clue(StrEnum):
    """What one digit of a guess has to do with the secret."""

    HIT = "hit"
    PRESENT = "present"
    MISS = "miss"


class Mode(StrEnum):
    """How much a row tells: a clue for each digit, or only how many of each."""

    COLORS = "colors"
    COUNTS = "counts"


class Counts(NamedTuple):
    """All that a row tells in `counts` mode."""

    hits: int
    presents: int


Clues = tuple[Clue, ...] | tuple[int, int]
History = Sequence[tuple[str, Clues]]

DEFAULT_DIGITS = 5
ALLOWED_DIGITS = {Mode.COLORS: range(3, 11), Mode.COUNTS: range(3, 7)}
DEFAULT_ATTEMPTS = {Mode.COLORS: 6, Mode.COUNTS: 10}
ALLOWED_ATTEMPTS = range(1, 13)


class BadGuess(ValueError):
    """The text is no guess, so it costs no attempt."""


class NotDigits(BadGuess):
    """The guess holds something other than 0 to 9."""


class WrongLength(BadGuess):
    """The guess is longer or shorter than the secret."""


class RepeatedDigit(BadGuess):
    """The guess uses a digit twice."""

    def __init__(self, digit: str) -> None:
        super().__init__(f"The digit {digit} is repeated")
        self.digit = digit


def new_secret(digits: int, rng: Random) -> str:
    """A true number of that many distinct digits, each such number equally likely."""
    first = rng.choice(DIGITS[1:])
    return first + "".join(rng.sample(DIGITS.replace(first, ""), digits - 1))


def new_secrets(count: int, digits: int, rng: Random, taken: Collection[str] = ()) -> list[str]:
    """That many secrets, all different and none of them taken, as far as the size has enough."""
    found: list[str] = []
    while len(found) < count:
        secret, is_spent = new_secret(digits, rng), len(taken) >= 9 * perm(9, digits - 1) - count
        if is_spent or (secret not in found and secret not in taken):
            found.append(secret)
    return found


def check_guess(guess: str, digits: int) -> None:
    """Raise `BadGuess` unless the guess is that many distinct digits. It may begin with zero."""
    if not set(guess) <= set(DIGITS):
        raise NotDigits(f"{guess!r} holds more than digits")
    if len(guess) != digits:
        raise WrongLength(f"{guess!r} does not have {digits} digits")
    for digit in guess:
        if guess.count(digit) > 1:
            raise RepeatedDigit(digit)


def score(secret: str, guess: str) -> tuple[Clue, ...]:
    """The clue for each digit of the guess."""
    return tuple(
        Clue.HIT if digit == wanted else Clue.PRESENT if digit in secret else Clue.MISS
        for wanted, digit in zip(secret, guess, strict=True)
    )


def count(clues: tuple[Clue, ...]) -> Counts:
    """How many hits and presents a row has."""
    return Counts(clues.count(Clue.HIT), clues.count(Clue.PRESENT))


def clues_for(secret: str, guess: str, mode: str) -> Clues:
    """What the player is told about a guess, no finer than the mode allows."""
    clues = score(secret, guess)
    return count(clues) if mode == Mode.COUNTS else clues


def best_clues(told: Iterable[tuple[str, Clue]]) -> dict[str, Clue]:
    """The best clue that each digit has had, from pairs of a digit and its clue."""
    best: dict[str, Clue] = {}
    for digit, clue in told:
        if best.get(digit) != Clue.HIT:
            best[digit] = clue
    return best


def points(attempts: int) -> int:
    """What finding the key in that many attempts is worth in a room."""
    return max(11 - attempts, 4)
