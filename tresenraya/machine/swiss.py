"""Swiss pairing, as a pure function of the standings and the earlier pairings."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations
from random import Random

Player = int
Pair = tuple[Player | None, Player | None]  # X, who opens, and O. None is the machine.

# What a pairing costs. Each outweighs any sum of those below it.
_AGAIN = 10**24  # the rival, or the machine, of one's latest game
_BYE = 10**20  # for each turn against the machine beyond the fewest
_REPEAT = 10**12
_LOPSIDED = 10**9  # someone would open, or not, three times more than the reverse
_POINT = 1  # for the square of the difference
_SAME_DEBT = 25  # both are owed the same mark, which is as bad as five points apart


def pair(points: Mapping[Player, int], earlier: Iterable[Pair], rng: Random) -> list[Pair]:
    """Everyone paired, by weighted matching. `earlier` is oldest first; `rng` settles ties."""
    import networkx  # a quarter of a second and 24 MB, which most sites never need

    met: Counter[frozenset[Player | None]] = Counter()
    opened: Counter[Player | None] = Counter()  # games opened, less games not opened
    latest: dict[Player | None, Player | None] = {}
    for x, o in earlier:
        latest |= {x: o, o: x}
        met[frozenset((x, o))] += 1
        opened[x] += 1
        opened[o] -= 1
    opened[None] = 0

    def cost(one: Player, other: Player) -> int:
        """How bad it is that these two meet. The square spreads any repeats evenly."""
        debt = min(abs(opened[one]), abs(opened[other])) if opened[one] * opened[other] > 0 else 0
        return (
            _AGAIN * ((latest.get(one) == other) + (latest.get(other) == one))
            + _REPEAT * met[frozenset((one, other))] ** 2
            + (_LOPSIDED * (debt - 1) + _SAME_DEBT if debt else 0)
            + _POINT * (points[one] - points[other]) ** 2
        )

    players = rng.sample(list(points), len(points))
    costs = [(one, other, cost(one, other)) for one, other in combinations(players, 2)]
    if len(players) % 2:
        # The machine takes one of those whom it has met least, the lower their points the better.
        byes = {player: met[frozenset((player, None))] for player in players}
        fewest, lowest = min(byes.values()), min(points.values())
        for p in players:
            turns = 2 * _AGAIN * (latest.get(p, p) is None) + _BYE * (byes[p] - fewest)
            costs.append((p, -1, turns + _POINT * (points[p] - lowest) ** 2))
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from(costs)
    pairs = [[None if p == -1 else p for p in two] for two in networkx.min_weight_matching(graph)]
    ordered = [sorted(two, key=lambda p: (opened[p], rng.random())) for two in pairs]
    return [(x, o) for x, o in ordered]
