"""The pieces of a race's page, at a table or in a room: counters to place, and counters racing."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from dados.solver import COUNTERS, Dice, Placing, Roll, running, ways


class Slot(NamedTuple):
    """A counter that is being placed, with the sums that it may go on."""

    number: int
    sums: tuple[str, ...]
    chosen: str


class Tray(NamedTuple):
    """The form in which a seat places its counters."""

    seat: int
    sums: tuple[str, ...]
    slots: list[Slot]


def tray(dice: Dice, seat: int, sent: Sequence[str]) -> Tray:
    """An empty tray, or one that holds what was sent and refused."""
    sums = tuple(map(str, ways(dice)))
    chosen = zip_longest(range(1, COUNTERS + 1), sent[:COUNTERS])
    return Tray(seat, sums, [Slot(n, sums, one if one in sums else "") for n, one in chosen])


class Counter(NamedTuple):
    """A counter in a lane: its sum, or "" face down, and the roll that took it off, if any has."""

    sum: str
    off: int = 0


class Lane(NamedTuple):
    """A player's counters. It has none until they are placed."""

    seat: int
    name: str
    counters: list[Counter]
    has_won: bool = False


FACE_DOWN = [Counter("")] * COUNTERS


def counters(placing: Placing, rolls: Sequence[Roll] = ()) -> list[Counter]:
    """A placing, after these rolls."""
    return list(map(Counter, map(str, placing), running.taken_at(placing, rolls)))
