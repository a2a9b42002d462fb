"""Whether a database full of games slows anything down."""

import os
import sys
import time
from contextlib import ExitStack, suppress
from functools import partial
from statistics import mean
from subprocess import DEVNULL

import psutil

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading, percentile
from tests.servers import ROOT, Server, scratch_database

SIZES = (10_000, 100_000)
ROUNDS = 6
RESET_SECONDS = 900
BATCHES = {
    "A move": plays.moves,
    "The home page": partial(plays.visits, "/"),
    "Statistics": partial(plays.visits, "/clave-secreta/estadisticas/"),
}


def run() -> None:
    """Compare full databases with an empty one by turns, then clear them during play."""
    heading("Server CPU with many stored games, as a ratio to none, on SQLite")
    with ExitStack() as stack:
        empty, *full = (stack.enter_context(servers.ours()) for _ in (0, *SIZES))
        for size, server in zip(SIZES, full, strict=True):
            server.python(f"from scripts.benchmarks.filler import fill; fill({size})")
        for name, batch in BATCHES.items():
            rounds = [
                [servers.cpu_each(s, batch(s)) for s in (empty, *full)] for _ in range(ROUNDS + 1)
            ]
            base, *costs = map(mean, zip(*rounds[1:], strict=True))
            for size, cost in zip(SIZES, costs, strict=True):
                figure(f"{name}, {size:,} games", cost / base, at_most=1.2)

        if url := os.environ.get("DATABASE_URL"):
            heading("transfer to-postgresql")
            small, large = (transfer(*pair, url) for pair in zip(SIZES, full, strict=True))
            figure(f"Peak memory, {SIZES[1]:,} games / {SIZES[0]:,}", large / small, at_most=1.2)

        heading("reset_games while someone plays")
        small, large = (reset(size, server) for size, server in zip(SIZES, full, strict=True))
        figure(f"Peak memory, {SIZES[1]:,} games / {SIZES[0]:,}", large / small, at_most=1.2)


def transfer(size: int, server: Server, url: str) -> int:
    """Copy the site to an empty PostgreSQL, and give the command's peak memory."""
    server.kill()
    with scratch_database(url) as target:
        command = [sys.executable, ROOT / "manage.py", "transfer", "to-postgresql"]
        environment = server.environment | {"DATABASE_URL": target}
        process = psutil.Popen(command, env=environment, stdout=DEVNULL)
        started, peak = time.monotonic(), 0
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
    assert process.returncode == 0
    figure(f"{size:,} games: time", time.monotonic() - started, "s")
    figure(f"{size:,} games: peak memory", peak / 1e6, "MB")
    server.start()
    return peak


def reset(size: int, server: Server) -> int:
    """Time moves while the old games are deleted, and give the command's peak memory."""
    command = [sys.executable, ROOT / "manage.py", "reset_games", "--noinput", "--older-than", "1"]
    process = psutil.Popen(command, env=server.environment, stdout=DEVNULL)
    started, peak, waits = time.monotonic(), 0, []
    while process.poll() is None:
        assert time.monotonic() < started + RESET_SECONDS
        for move in plays.moves(server):
            sent = time.monotonic()
            assert move().status == 200
            waits.append(time.monotonic() - sent)
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
    assert process.returncode == 0
    figure(f"{size:,} games: time", time.monotonic() - started, "s")
    figure(f"{size:,} games: peak memory", peak / 1e6, "MB")
    figure(f"{size:,} games: p99 of a move meanwhile", percentile(waits, 99) * 1000, "ms")
    figure(f"{size:,} games: slowest move meanwhile", max(waits) * 1000, "ms")
    return peak
