"""Moves a second. The players run on the same machine, and take their share of its cores."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading, percentile
from tests.servers import scratch_database

PLAYERS = 16


def run() -> None:
    """Have players move without pause, for one and two workers on each database."""
    heading(f"{PLAYERS} players moving without pause")
    databases = {"SQLite": "", "PostgreSQL": os.environ.get("DATABASE_URL")}
    for name, cluster in databases.items():
        if cluster is None:
            print(f"  {name} is not measured: there is no DATABASE_URL")
            continue
        for workers in (1, 2):
            with (
                scratch_database(cluster) as url,
                servers.ours(workers, DATABASE_URL=url) as server,
                ThreadPoolExecutor(PLAYERS) as pool,
            ):
                batches = list(pool.map(plays.moves, [server] * PLAYERS))
                started = time.monotonic()
                waits = [wait for batch in pool.map(timed, batches) for wait in batch]
                figure(
                    f"{name}, {workers} worker(s)", len(waits) / (time.monotonic() - started), "/s"
                )
                figure("  p99", percentile(waits, 99) * 1000, "ms")


def timed(batch: plays.Batch) -> list[float]:
    """The seconds that each request of a batch took."""
    waits = []
    for request in batch:
        sent = time.monotonic()
        assert request().status == 200
        waits.append(time.monotonic() - sent)
    return waits
