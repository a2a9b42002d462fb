"""The CPU that an action costs, beside Django's stock ASGI handler and database settings."""

from functools import partial
from statistics import mean

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading

ROUNDS = 8
BATCHES = {
    "A 3×3 move": (plays.moves, 0.65),
    "A guess": (plays.guesses, 0.65),
    "A roll": (plays.rolls, 0.65),
    "An empty view": (partial(plays.visits, "/empty"), None),
}


def run() -> None:
    """Time each action on both servers by turns, so that a slow spell falls on both."""
    heading("Server CPU for an action, on SQLite")
    with servers.ours() as ours, servers.stock() as stock:
        for name, (batch, target) in BATCHES.items():
            rounds = [
                [servers.cpu_each(s, batch(s)) for s in (ours, stock)] for _ in range(ROUNDS + 1)
            ]
            # The first round only warms the servers up.
            our_cost, stock_cost = map(mean, zip(*rounds[1:], strict=True))
            figure(name, our_cost * 1000, "ms")
            figure(f"{name}, stock", stock_cost * 1000, "ms")
            figure(f"{name} / stock", our_cost / stock_cost, at_most=target)
