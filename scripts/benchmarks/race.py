"""The CPU that the race of sums costs, beside a guess of Clave Secreta."""

from statistics import mean

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading

ROUNDS = 6
BATCHES = {
    "a guess": plays.guesses,
    "A placing": plays.placings,
    "A roll": plays.race_rolls,
    "a guess in a room": plays.guesses_in_a_room,
    "A placing in a room": plays.placings_in_a_room,
}
RATIOS = [
    ("A placing", "a guess"),
    ("A roll", "a guess"),
    ("A placing in a room", "a guess in a room"),
]


def run() -> None:
    """Time the actions by turns on one server, so that a slow spell falls on all."""
    heading("Server CPU in a race of sums, as a ratio to a guess")
    with servers.ours() as server:
        rounds = [
            {name: servers.cpu_each(server, batch(server)) for name, batch in BATCHES.items()}
            for _ in range(ROUNDS + 1)
        ]
    # The first round only warms the server up.
    costs = {name: mean(one[name] for one in rounds[1:]) for name in BATCHES}
    for name, yardstick in RATIOS:
        figure(name, costs[name] * 1000, "ms")
        figure(f"{name} / {yardstick}", costs[name] / costs[yardstick], at_most=1.2)
