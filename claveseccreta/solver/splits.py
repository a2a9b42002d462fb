"""How a guess divides a list of keys, worked out for all of them at once."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from string import digits as DIGITS

from claveseccreta.rules import Clue, Clues, Mode


class Splitter:
    """Scores guesses against a fixed list of keys.

    A row's clues, read as a number, are a sum of one term for each digit of the guess. With a
    16-bit lane for each key in one big integer, one addition does that for every key. Ten
    colours, the most there can be, make a number below 3¹⁰, which fits the lane.
    """

    def __init__(self, keys: Sequence[str], mode: str) -> None:
        digits, text = len(keys[0]), "".join(keys)
        columns = [text[place::digits].encode("utf-16-le") for place in range(digits)]
        self._bytes = 2 * len(keys)
        self._terms = {
            digit: _terms([_lanes(digit, column) for column in columns], mode) for digit in DIGITS
        }

    def part_sizes(self, guess: str) -> Iterable[int]:
        """How many keys would give each of the rows that this guess can get."""
        return self.parts(guess).values()

    def parts(self, guess: str) -> Counter[int]:
        """The same, by each row's `row_number`."""
        rows = sum(self._terms[digit][place] for place, digit in enumerate(guess))
        return Counter(array("H", rows.to_bytes(self._bytes, "little")))


def row_number(clues: Clues, digits: int, mode: str) -> int:
    """A row's clues, read as a number."""
    if mode == Mode.COUNTS:
        hits, presents = map(int, clues)
        return hits + presents + hits * (digits + 1)
    return sum(((c != Clue.MISS) + (c == Clue.HIT)) * 3**place for place, c in enumerate(clues))


def _lanes(digit: str, column: bytes) -> int:
    """A lane for each two-byte character of the column, holding 1 where it is that digit."""
    is_digit = bytearray(256)
    is_digit[ord(digit)] = 1
    return int.from_bytes(column.translate(is_digit), "little")


def _terms(hits: Sequence[int], mode: str) -> list[int]:
    """What a digit adds to each key's row from each place, given where it would be a hit."""
    held = sum(hits)
    if mode == Mode.COUNTS:
        return [held + hit * (len(hits) + 1) for hit in hits]
    return [(held + hit) * 3**place for place, hit in enumerate(hits)]
