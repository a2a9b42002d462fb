"""How many pupils a server holds through a real lesson, and what a lesson asks of it."""

import resource
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

import psutil

from scripts.benchmarks import rooms, servers
from scripts.benchmarks.lesson import GAMES, PUPILS, School
from scripts.benchmarks.report import figure, heading, percentile

SIZES = (1, 2, 3, 5, 7, 10, 20)  # in rooms
USUAL, SLOWDOWN = 20, 10


def run() -> None:
    """Search for the largest school that holds, with one worker and with two."""
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, hard_limit))
    if servers.BESIDE:
        compare()
        return
    heading(f"A lesson in {USUAL} rooms of {PUPILS}, on SQLite, with 1 worker")
    is_too_many(1, USUAL)
    for workers in (1, 2):
        heading(f"A lesson in rooms of {PUPILS}, on SQLite, with {workers} worker(s)")
        held = bisect_left(SIZES, True, key=partial(is_too_many, workers))
        figure(
            f"Pupils held, of at most {SIZES[-1] * PUPILS}", SIZES[held - 1] * PUPILS if held else 0
        )


def is_too_many(workers: int, count: int) -> bool:
    """Whether so many rooms meet an error, or slow a move's p95 to ten times its idle median."""
    with servers.ours(workers) as server:
        idle = median(
            servers.timed(pupil.act)[0]
            for game in GAMES
            for pupil in rooms.moves(rooms.open_room(server, PUPILS, game)[1], 2)
        )
        school = School(server, count).teach()
        memory = psutil.Process(server.process.pid).memory_info().rss / 1e6
    p95, is_usual = percentile(school.waits, 95), (workers, count) == (1, USUAL)
    figure(f"{count * PUPILS} pupils: p95 of {len(school.waits)} moves", p95 * 1000, "ms")
    figure("  / a move's idle median", p95 / idle)
    figure("  errors", school.errors, at_most=0 if is_usual else None)
    if is_usual:
        figure("  memory", memory, "MB", at_most=200)
        figure("  requests", sum(len(tab.sent) for tab in school.tabs))
        unneeded = sum(pupil.tab.idle_refreshes for pupil in school.pupils)
        figure("  pupils' refreshes that changed nothing", unneeded, at_most=0)
    return p95 / idle > SLOWDOWN or school.errors > 0


def compare() -> None:
    """Hold one lesson on each checkout at the same time, so that a slow spell falls on both."""
    heading(
        f"Server CPU for a lesson in {len(GAMES)} rooms, engines aside, beside {servers.BESIDE}"
    )
    with servers.ours() as ours, servers.beside() as other, ThreadPoolExecutor() as pool:
        before = [servers.cpu_seconds(server) for server in (ours, other)]
        schools = list(pool.map(School.teach, [School(s, len(GAMES)) for s in (ours, other)]))
        costs = [
            servers.cpu_seconds(s) - then for s, then in zip((ours, other), before, strict=True)
        ]
    for name, school, cost in zip(("This checkout", "The other"), schools, costs, strict=True):
        figure(f"{name}: {len(school.waits)} moves, {school.errors} errors", cost, "s")
        figure("  requests", sum(len(tab.sent) for tab in school.tabs))
        figure("  refreshes that changed nothing", sum(tab.idle_refreshes for tab in school.tabs))
    figure("This / the other", costs[0] / costs[1])
