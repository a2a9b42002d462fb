"""The keys that fit rows of colours, counted and numbered without listing them."""

from string import digits as DIGITS

from claveseccreta.rules import Clue, History

BIT = {digit: 1 << int(digit) for digit in DIGITS}


class ColorKeys:
    """The keys that fit, in ascending order.

    Colours only say which digits each place allows and which must appear. So the ways to finish
    a key depend on the set of digits used so far, not on their order: 1,024 cases at most.
    """

    def __init__(self, digits: int, history: History) -> None:
        self._allowed, self._required = _constraints(digits, history)
        self._endings: dict[int, int] = {}
        self._branches: dict[int, list[tuple[str, int]]] = {}
        self._count_endings(0)

    def __len__(self) -> int:
        return self._endings[0]

    def __getitem__(self, index: int) -> str:
        """The key of that rank, reached by skipping whole branches of smaller keys."""
        if not 0 <= index < len(self):
            raise IndexError(index)
        key, used = "", 0
        for _ in self._allowed:
            for digit, endings in self._branches[used]:
                if index < endings:
                    key, used = key + digit, used | BIT[digit]
                    break
                index -= endings
        return key

    def _count_endings(self, used: int) -> int:
        """The ways to finish a key that begins with the digits in this bit mask."""
        place = used.bit_count()
        if place == len(self._allowed):
            return int(used & self._required == self._required)
        if used not in self._endings:
            self._branches[used] = [
                (digit, self._count_endings(used | BIT[digit]))
                for digit in self._allowed[place]
                if not used & BIT[digit]
            ]
            self._endings[used] = sum(endings for _, endings in self._branches[used])
        return self._endings[used]


def _constraints(digits: int, history: History) -> tuple[list[list[str]], int]:
    """The digits that each place allows, and a bit mask of those that must appear somewhere."""
    allowed = [set(DIGITS) for _ in range(digits)]
    allowed[0].remove("0")
    required = 0
    for guess, clues in history:
        for here, digit, clue in zip(allowed, guess, clues, strict=True):
            if clue == Clue.HIT:
                here.intersection_update(digit)
            elif clue == Clue.PRESENT:
                here.discard(digit)
                required |= BIT[digit]
            elif clue == Clue.MISS:
                for anywhere in allowed:
                    anywhere.discard(digit)
            else:
                raise ValueError(f"{clue!r} is not a colour")
    return [sorted(here) for here in allowed], required
