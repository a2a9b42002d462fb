"""An exact search that asks one question: can this side force a line in so many turns?"""

from functools import lru_cache
from itertools import compress

from tresenraya.machine.blocking import (
    FULL,
    MOST_CELLS,
    blocks_moving_first,
    blocks_moving_second,
    cell_weights,
    gap_cells,
)
from tresenraya.machine.position import Gaps, Position, Value, finishers
from tresenraya.rules import Cell

TABLE_SIZE = 1 << 13

# Tuned on 5×5 with lines of 4. The order of moves changes the time taken, never the answer.
ATTACK_FACTOR = 3
THREAT_BONUS = 3 * FULL
REPLY_FACTOR = 2


def value(position: Position) -> Value:
    """How an unfinished game ends for the mover."""
    if wins(position):
        return Value.WIN
    return Value.LOSS if loses(position) else Value.DRAW


def wins(position: Position, turns: int = MOST_CELLS) -> bool:
    """Whether the mover can force a line within this many of its turns."""
    own, rival = position.gaps()
    turns = min(turns, (len(position.empty_cells()) + 1) // 2)
    attack = tuple(gap for gap in own if gap.bit_count() <= turns)
    return bool(finishers(attack)) or can_force(attack, rival, turns)


def loses(position: Position, turns: int = MOST_CELLS) -> bool:
    """Whether the rival can force a line within this many of its turns."""
    own, rival = position.gaps()
    turns = min(turns, len(position.empty_cells()) // 2)
    attack = tuple(gap for gap in rival if gap.bit_count() <= turns)
    return not finishers(own) and not can_resist(attack, own, turns)


# The only table. It is bounded, safe across threads and holds nothing but final answers.
@lru_cache(maxsize=TABLE_SIZE)
def can_force(attack: Gaps, defence: Gaps, turns: int) -> bool:
    """Whether the attacker, to move and unable to win at once, can force a line in time."""
    threats = finishers(defence)
    if len(threats) > 1 or blocks_moving_second(attack):
        return False
    for cell in threats or in_order(attack, defence, defending=False):
        bit = 1 << cell
        in_reach = [rest for gap in attack if (rest := gap & ~bit).bit_count() < turns]
        still_open = [gap for gap in defence if not gap & bit]
        if not can_resist(tuple(in_reach), tuple(still_open), turns - 1):
            return True
    return False


def can_resist(attack: Gaps, defence: Gaps, turns: int) -> bool:
    """Whether the defender, to move and unable to win at once, can outlast the attacker's turns."""
    threats = finishers(attack)
    if len(threats) > 1:
        return False
    if not threats and blocks_moving_first(attack):
        return True
    for cell in threats or in_order(attack, defence, defending=True):
        bit = 1 << cell
        still_open = [gap for gap in attack if not gap & bit]
        advanced = [gap & ~bit for gap in defence]
        if not can_force(tuple(still_open), tuple(advanced), turns):
            return True
    return False


def in_order(attack: Gaps, defence: Gaps, *, defending: bool) -> list[Cell]:
    """The cells on an open line, likeliest first. Any other move is no better than passing."""
    danger = cell_weights(attack)
    scores = [ATTACK_FACTOR * a + d for a, d in zip(danger, cell_weights(defence), strict=True)]
    cells = list(compress(range(MOST_CELLS), scores))
    if defending:
        # A threat is a free move, unless the forced reply lands where the attacker wants it.
        for gap in defence:
            if gap.bit_count() == 2:
                first, second = gap_cells(gap)
                scores[first] += THREAT_BONUS - REPLY_FACTOR * danger[second]
                scores[second] += THREAT_BONUS - REPLY_FACTOR * danger[first]
    return sorted(cells, key=scores.__getitem__, reverse=True)
