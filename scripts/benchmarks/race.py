"""The CPU that the race of sums costs, beside a guess of Clave Secreta."""

from statistics import mean

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading

ROUNDS = 6
BATCHES = {"A placing": plays.placings, "A roll": plays.race_rolls}


def run() -> None:
    """Time the three actions by turns on one server, so that a slow spell falls on all."""
    heading("Server CPU in a race of sums, as a ratio to a guess")
    with servers.ours() as server:
        rounds = [
            [
                servers.cpu_each(server, batch(server))
                for batch in (plays.guesses, *BATCHES.values())
            ]
            for _ in range(ROUNDS + 1)
        ]
    # The first round only warms the server up.
    guess, *costs = map(mean, zip(*rounds[1:], strict=True))
    figure("A guess", guess * 1000, "ms")
    for name, cost in zip(BATCHES, costs, strict=True):
        figure(f"{name} / a guess", cost / guess, at_most=1.2)
