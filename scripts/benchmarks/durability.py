"""What it costs that a move is on the disk before it is answered."""

from statistics import mean, median

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading
from tests.servers import Server

ROUNDS = 3


def run() -> None:
    """Time moves by turns with SQLite's synchronous=FULL and NORMAL."""
    heading("A 3×3 move that waits for the disk, as a ratio to one that does not")
    with servers.ours() as full, servers.ours(site="unsynced") as normal:
        rounds = [[_costs(server) for server in (full, normal)] for _ in range(ROUNDS + 1)]
    # The first round only warms the servers up.
    with_wait, without = (
        [*map(mean, zip(*own, strict=True))] for own in zip(*rounds[1:], strict=True)
    )
    for name, ours, other in zip(("Time to the answer", "CPU"), with_wait, without, strict=True):
        figure(f"{name}, FULL", ours * 1000, "ms")
        figure(f"{name}, NORMAL", other * 1000, "ms")
        figure(f"{name}: FULL / NORMAL", ours / other)


def _costs(server: Server) -> tuple[float, float]:
    """A move's median seconds until its answer, and its mean of the server's CPU."""
    batch = plays.moves(server)
    before = servers.cpu_seconds(server)
    waits, statuses = zip(*map(servers.timed, batch), strict=True)
    assert set(statuses) == {200}, statuses
    return median(waits), (servers.cpu_seconds(server) - before) / len(batch)
