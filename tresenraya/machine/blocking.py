"""Quick proofs that a defender can block every line, without making threats of its own."""

from collections.abc import Iterable, Sequence
from functools import cache

from tresenraya.machine.position import MOST_CELLS, Gap, cells_of
from tresenraya.rules import SIZES

# The weight of a finished line. It halves with each missing stone and stays a whole number.
FULL = 1 << max(SIZES)

# Above this potential a pairing is found too seldom to pay for the attempt.
PAIRING_CEILING = FULL * 9 // 8

# A gap is a part of a line, so these caches stay within about a thousand entries each.
gap_cells = cache(cells_of)


@cache
def spread_weight(gap: Gap) -> int:
    """A number that has the line's weight in the byte of each cell of its gap."""
    return sum(potential([gap]) << 8 * cell for cell in gap_cells(gap))


def potential(gaps: Iterable[Gap]) -> int:
    """The total weight of these lines."""
    total = 0
    for gap in gaps:
        total += FULL >> gap.bit_count()
    return total


def cell_weights(gaps: Iterable[Gap]) -> bytes:
    """For each cell, the total weight of the lines that lack it."""
    # One addition serves all cells. No byte overflows: at most 12 lines of weight 16 cross.
    return sum(map(spread_weight, gaps)).to_bytes(MOST_CELLS, "little")


def finds_pairing(gaps: Sequence[Gap]) -> bool:
    """Whether a greedy attempt finds separate pairs of cells such that each gap holds a pair."""
    weights = cell_weights(gaps)
    while gaps:
        choices = min(gaps, key=int.bit_count)
        if choices.bit_count() < 2:
            return False
        # Prefer a pair that serves several lines, then the cells that other lines need least.
        for gap in gaps:
            if (choices & gap).bit_count() >= 2:
                choices &= gap
        first, second, *_ = sorted(gap_cells(choices), key=weights.__getitem__)
        pair = 1 << first | 1 << second
        gaps = [gap & ~pair for gap in gaps if gap & pair != pair]
    return True


def blocks_moving_second(gaps: Sequence[Gap]) -> bool:
    """Whether the Erdős–Selfridge bound or a pairing stops an attacker that moves next."""
    total = potential(gaps)
    return total < FULL // 2 or (total < PAIRING_CEILING and finds_pairing(gaps))


def blocks_moving_first(gaps: Sequence[Gap]) -> bool:
    """Whether the same proofs stop an attacker when the defender moves next."""
    if potential(gaps) < FULL:
        return True
    weights = cell_weights(gaps)
    heaviest = 1 << weights.index(max(weights))
    return blocks_moving_second([gap for gap in gaps if not gap & heaviest])
