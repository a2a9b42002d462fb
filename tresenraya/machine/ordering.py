"""Which moves the search tries first. This changes the time taken, never the answer."""

from collections.abc import Callable
from functools import cache
from itertools import compress
from struct import Struct

from tresenraya.machine.blocking import gap_cells
from tresenraya.machine.position import MOST_CELLS, Gap, Gaps
from tresenraya.rules import Cell

# Scores are packed 16 bits to a cell, so that one addition serves all cells.
SCORES = Struct(f"<{MOST_CELLS}H")


def scorer(*points: int) -> Callable[[Gap], int]:
    """A gap's packed scores, given the points for each cell in gaps of 2, 3, 4 and 5 cells."""
    return cache(
        lambda gap: sum(points[gap.bit_count() - 2] << 16 * cell for cell in gap_cells(gap))
    )


def ordering(
    score_attack: Callable[[Gap], int], score_defence: Callable[[Gap], int]
) -> Callable[[Gaps, Gaps], list[Cell]]:
    """A way to order the moves of a position in which neither side threatens a line."""

    def in_order(attack: Gaps, defence: Gaps) -> list[Cell]:
        """The cells in any gap, likeliest first. Any other move is no better than passing."""
        packed = sum(map(score_attack, attack)) + sum(map(score_defence, defence))
        scores = SCORES.unpack(packed.to_bytes(SCORES.size, "little"))
        return sorted(compress(range(MOST_CELLS), scores), key=scores.__getitem__, reverse=True)

    return in_order


# Tuned on 5×5 with lines of 4. Each side starts with its own threats, which have one reply.
attacker_moves = ordering(scorer(68, 24, 8, 4), scorer(8, 4, 2, 1))
defender_moves = ordering(scorer(24, 12, 6, 3), scorer(70, 10, 2, 1))
