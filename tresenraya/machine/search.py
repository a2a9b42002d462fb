"""An exact search that asks one question: can this side force a line in so many turns?"""

from functools import lru_cache

from tresenraya.machine.blocking import blocks_moving_first, blocks_moving_second
from tresenraya.machine.ordering import attacker_moves, defender_moves
from tresenraya.machine.position import MOST_CELLS, Gaps, Position, Value, finishers

TABLE_SIZE = 1 << 13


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
    for cell in threats or attacker_moves(attack, defence):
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
    for cell in threats or defender_moves(attack, defence):
        bit = 1 << cell
        still_open = [gap for gap in attack if not gap & bit]
        advanced = [gap & ~bit for gap in defence]
        if not can_force(tuple(still_open), tuple(advanced), turns):
            return True
    return False
