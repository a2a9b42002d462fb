"""Every move tried against every reply. It imports nothing, so it shares no mistake."""

from functools import cache


@cache
def runs(size, line):
    grid = {(row, column): row * size + column for row in range(size) for column in range(size)}
    rays = (
        [(row + down * step, column + across * step) for step in range(line)]
        for row, column in grid
        for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    )
    return [frozenset(map(grid.get, ray)) for ray in rays if ray[-1] in grid]


@cache
def has_line(size, line, cells):
    return any(map(cells.issuperset, runs(size, line)))


def _winning_moves(size, line, own, rival, turns):
    free = set(range(size**2)) - own - rival
    for cell in free if turns else ():
        mine, replies = own | {cell}, free - {cell}
        if has_line(size, line, mine) or (
            turns > 1
            and replies
            and all(
                not has_line(size, line, rival | {reply})
                and can_win(size, line, mine, rival | {reply}, turns - 1)
                for reply in replies
            )
        ):
            yield cell


@cache
def can_win(size, line, own, rival, turns):
    """Whether some move wins within so many turns. The quick wins are looked for first."""
    sooner = turns > 1 and can_win(size, line, own, rival, turns - 1)
    return sooner or any(True for _cell in _winning_moves(size, line, own, rival, turns))


def winners(size, line, own, rival, turns):
    """Each move that wins within so many turns, whatever the replies."""
    return list(_winning_moves(size, line, own, rival, turns))


def holders(size, line, own, rival, turns):
    """Each move that leaves the rival no win within so many turns."""
    return [
        cell
        for cell in set(range(size**2)) - own - rival
        if has_line(size, line, own | {cell}) or not can_win(size, line, rival, own | {cell}, turns)
    ]
