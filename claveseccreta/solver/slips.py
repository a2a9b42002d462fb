"""Where a guess goes against what earlier rows had told."""

from dataclasses import dataclass
from enum import StrEnum

from claveseccreta.rules import Clue, History, Mode, clues_for, score


class Slip(StrEnum):
    """The ways in which a guess can contradict an earlier row."""

    USED_MISS = "used_miss"
    DROPPED_HIT = "dropped_hit"
    DROPPED_PRESENT = "dropped_present"
    SAME_PLACE = "same_place"
    COUNTS = "counts"


@dataclass(frozen=True)
class Contradiction:
    """An earlier row, from 1, that rules a guess out, and the digit at fault if it shows one."""

    row: int
    kind: Slip
    digit: str = ""


# By the clue that a digit had, and the one it would have had were the new guess the key.
SLIPS: dict[tuple[object, Clue], Slip] = {
    (Clue.MISS, Clue.HIT): Slip.USED_MISS,
    (Clue.MISS, Clue.PRESENT): Slip.USED_MISS,
    (Clue.HIT, Clue.PRESENT): Slip.DROPPED_HIT,
    (Clue.HIT, Clue.MISS): Slip.DROPPED_HIT,
    (Clue.PRESENT, Clue.MISS): Slip.DROPPED_PRESENT,
    (Clue.PRESENT, Clue.HIT): Slip.SAME_PLACE,
}


def first_contradiction(guess: str, mode: str, history: History) -> Contradiction | None:
    """The first clue, in reading order, that would have differed were this guess the key."""
    for row, (earlier, clues) in enumerate(history, start=1):
        if clues_for(guess, earlier, mode) == tuple(clues):
            continue
        if mode == Mode.COUNTS:
            return Contradiction(row, Slip.COUNTS)
        for digit, told, implied in zip(earlier, clues, score(guess, earlier), strict=True):
            if told != implied:
                return Contradiction(row, SLIPS[told, implied], digit)
    return None
