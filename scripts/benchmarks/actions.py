"""The CPU that an action costs, beside Django's stock ASGI handler and database settings."""

from collections.abc import Callable, Iterable
from functools import partial
from statistics import mean

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading
from tests.servers import Server
from tests.visitors import Reply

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
            our_cost, stock_cost = costs(batch, ours, stock)
            figure(name, our_cost * 1000, "ms")
            figure(f"{name}, stock", stock_cost * 1000, "ms")
            figure(f"{name} / stock", our_cost / stock_cost, at_most=target)
    if servers.BESIDE:
        heading(f"The same, beside {servers.BESIDE}")
        with servers.ours() as ours, servers.beside() as other:
            for name, (batch, target) in BATCHES.items():
                if target:
                    our_cost, their_cost = costs(batch, ours, other)
                    figure(f"{name} / the other checkout's", our_cost / their_cost)


def costs(batch: Callable[[Server], Iterable[Callable[[], Reply]]], *both: Server) -> list[float]:
    """Each server's mean CPU for a request. The first round only warms them up."""
    rounds = [[servers.cpu_each(one, batch(one)) for one in both] for _ in range(ROUNDS + 1)]
    return [mean(column) for column in zip(*rounds[1:], strict=True)]
