"""What live updates cost, and how soon they arrive."""

import random
import resource
import select
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

import psutil

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading, percentile
from tests.browser.chromium import chromium
from tests.browser.playing import cell, press, start
from tests.keys import wrong_guesses
from tests.rooms import open_room
from tests.servers import Server
from tests.visitors import Stream

STREAMS = 2000
IDLE_SECONDS = 30
GAMES = 6

# Both pages read the machine's one clock: at the click, and after the frame that shows the mark.
STOPWATCH = """
addEventListener("click", () => (window.clickedAt = Date.now()), true);
window.paintedAt = {};
new MutationObserver((changes) => changes.forEach(({ target }) =>
  requestAnimationFrame(() => setTimeout(() => (paintedAt[target.value] = Date.now())))
)).observe(document, { subtree: true, attributeFilter: ["data-mark"] });
"""


def run() -> None:
    """Measure idle streams, the delay of a move, and a full room."""
    idle_streams()
    heading("From one player's click to the mark painted for the other")
    with chromium() as browser:
        with servers.stock() as server:
            polling = percentile(delays(browser, server), 95)
        figure("p95 with one-second polling", polling, "ms")
        for workers in (1, 2):
            with servers.ours(workers) as server:
                streaming = percentile(delays(browser, server), 95)
            figure(f"p95 with streams, {workers} worker(s)", streaming, "ms")
            figure(f"p95 with {workers} worker(s) / polling", streaming / polling, at_most=0.2)
    heading("A room plays a round, all at once")
    with servers.ours() as server:
        small, large = (requests_for_a_guess(server, size) for size in (6, 60))
        figure("Requests that a guess causes, room of 6", small)
        figure("Requests that a guess causes, room of 60", large, at_most=small)
        figure("Errors in a round of 60", errors_in_a_round(server, 60), at_most=0)


def idle_streams() -> None:
    """Hold a stream open on each of many games, in a process whose threads have all been used."""
    heading(f"{STREAMS:,} idle streams on as many games, one process, SQLite")
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (2 * STREAMS, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with servers.ours() as server, ExitStack() as streams:
        with ThreadPoolExecutor(16) as pool:
            games = list(
                pool.map(lambda _: server.visitor().tres(opponent="online"), range(STREAMS))
            )
        for game in games:
            assert (
                streams.enter_context(Stream(server.port, game.value("data-live"))).version() == 0
            )
        before = servers.cpu_seconds(server)
        time.sleep(IDLE_SECONDS)
        cpu, process = servers.cpu_seconds(server) - before, psutil.Process(server.process.pid)
        figure("Streams held", len(process.net_connections()) - 1)
        figure("Memory", process.memory_info().rss / 1e6, "MB", at_most=120)
        figure("Threads", process.num_threads(), at_most=12)
        figure("CPU", 100 * cpu / IDLE_SECONDS, "%", at_most=5)


def delays(browser: Any, server: Server) -> list[float]:
    """The milliseconds that each move of some online games took to be seen."""
    pages = [browser.new_page(base_url=server.url, locale="es-ES") for _ in "XO"]
    for page in pages:
        page.add_init_script(STOPWATCH)
    rng, found = random.Random(0), []
    for _ in range(GAMES):
        start(pages[0], "/tres-en-raya/", opponent="online")
        pages[1].goto(pages[0].url)
        press(pages[1], "Unirse")
        for turn, number in enumerate(plays.A_DRAW):
            mover, rival = pages[turn % 2], pages[1 - turn % 2]
            time.sleep(rng.random())  # a click falls anywhere between two polls
            cell(mover, number).click()
            painted = rival.wait_for_function(
                f"() => paintedAt[{number}]", polling=100
            ).json_value()
            found.append(painted - mover.evaluate("clickedAt"))
    for page in pages:
        page.close()
    return found


def requests_for_a_guess(server: Server, size: int) -> int:
    """The guess itself, and a refresh by each page whose stream then tells of a new version."""
    host, players = open_room(server.visitor, size)
    with ExitStack() as stack:
        pages = [person.page.value("data-live") for person in (host, *players)]
        streams = [stack.enter_context(Stream(server.port, page)) for page in pages]
        shown = [stream.version() for stream in streams]
        players[0].guess(*wrong_guesses(server.secret(players[0].path), 1))
        time.sleep(1)
        spoke = select.select([stream.socket for stream in streams], [], [], 0)[0]
        return 1 + sum(
            s.socket in spoke and s.version() != v for s, v in zip(streams, shown, strict=True)
        )


def errors_in_a_round(server: Server, size: int) -> int:
    """How many replies go wrong when everyone plays a whole board at once."""
    host, players = open_room(server.visitor, size)
    secret = server.secret(players[0].path)
    guesses = (*wrong_guesses(secret, 5), secret)
    with ThreadPoolExecutor(size) as pool:
        boards = list(pool.map(lambda p: [p.guess(guess).status for guess in guesses], players))
    assert host.reload().state == "won"
    return sum(status != 200 for statuses in boards for status in statuses)
