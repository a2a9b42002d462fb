"""A whole school on one process, and what a room's size costs."""

import heapq
import random
import resource
import selectors
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import takewhile
from statistics import mean, median
from threading import Lock

import psutil

from scripts.benchmarks import servers
from scripts.benchmarks.report import figure, heading, percentile
from tests.rooms import begin, finish_round, lobby
from tests.servers import Server
from tests.visitors import Reply, Stream, Visitor

GAMES = {
    "claveseccreta": {"attempts": 12},
    "tresenraya": {"size": 5, "line": 5},
    "dados": {"limit": 1000},
}
ROOMS, PUPILS, PACE, SECONDS = 20, 30, 10, 40
STEP, MOST_ROOMS, SLOWDOWN = 5, 60, 10
ROUNDS = 4
GUESSES = [
    f"0{digits}" for digits in ("1234", "5678", "2345", "6789", "3456", "7891", "4567", "8912")
]


class Page:
    """A pupil's or a host's open page, which sends one request at a time as a browser's does."""

    def __init__(self, visitor: Visitor, game: str = "") -> None:
        self.visitor, self.game = visitor, game
        self.lock, self.turns = Lock(), 0
        self.announced, self.is_refreshing = 0, False

    @property
    def can_act(self) -> bool:
        """Whether the page offers a move."""
        return self.game != "tresenraya" or "Tu turno" in self.visitor.page.text

    def act(self) -> Reply:
        """Make a move that does not end the game."""
        self.turns += 1
        if self.game == "claveseccreta":
            return self.visitor.guess(GUESSES[self.turns % len(GUESSES)])
        if self.game == "tresenraya":
            return self.visitor.play(min(set(range(25)) - set(self.visitor.page.marks)))
        if self.turns == 1:
            return self.visitor.act("predict", prediction=7)
        return self.visitor.act("roll", times=10)

    def refresh(self) -> Reply:
        """Fetch the partial."""
        return self.visitor.get(self.visitor.path, htmx=True)

    @property
    def is_behind(self) -> bool:
        """Whether the stream has told of a version that the page doesn't show."""
        return self.announced > int(self.visitor.page.value("data-live-version"))


def open_room(server: Server, size: int, game: str) -> tuple[Page, list[Page]]:
    """A projector and its pupils, in a new round."""
    host, pupils = lobby(partial(servers.visitor, server), size)
    begin(host, pupils, game, **GAMES[game])
    return Page(host), [Page(pupil, game) for pupil in pupils]


def moves(pupils: list[Page], laps: int) -> Iterator[Page]:
    """The pupils in turn, each once their page offers a move."""
    for _ in range(laps):
        for pupil in pupils:
            if pupil.game == "tresenraya":
                pupil.refresh()
            if pupil.can_act:
                yield pupil


def run() -> None:
    """Measure a room's costs, then schools of several sizes, to find the largest that holds."""
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    costs()
    heading(f"{ROOMS} rooms of {PUPILS}, each pupil acting every {PACE} s, on SQLite")
    ratio, errors, memory = school(ROOMS)
    figure("Errors", errors, at_most=0)
    figure("An action's p95 / its idle median", ratio, at_most=SLOWDOWN)
    figure("Memory", memory, "MB", at_most=200)
    if ratio <= SLOWDOWN and not errors:
        held = max([ROOMS, *takewhile(holds, range(ROOMS + STEP, MOST_ROOMS + 1, STEP))])
    else:
        held = next(filter(holds, range(ROOMS - STEP, 0, -STEP)), 0)
    figure("Pupils that one process holds at that p95", held * PUPILS)


def holds(rooms: int) -> bool:
    """Whether one process serves so many rooms quickly and without an error."""
    ratio, errors, _memory = school(rooms)
    return ratio <= SLOWDOWN and not errors


def costs() -> None:
    """Compare an action in rooms of 6 and of 60, and weigh the projector's refresh."""
    heading("Server CPU in a room")
    with servers.ours() as server:
        for game in GAMES:
            small, large, walls = [], [], []
            for _ in range(ROUNDS):
                sixes = [pupil for _ in range(10) for pupil in open_room(server, 6, game)[1]]
                host, sixty = open_room(server, 60, game)
                for _lap in range(2):
                    for found, pupils in ((small, sixes), (large, sixty)):
                        batch = [pupil.act for pupil in list(moves(pupils, 1))]
                        found.append(servers.cpu_each(server, batch))
                walls.append(servers.cpu_each(server, [host.refresh] * 30))
            figure(f"{game}: an action in a room of 60", mean(large) * 1000, "ms")
            figure("  / in a room of 6", mean(large) / mean(small), at_most=1.2)
            figure("  the projector's refresh / an action", mean(walls) / mean(large), at_most=4)
            sizes = [
                len(page.text.encode()) for page in (host.refresh(), finish_round(host.visitor))
            ]
            figure("  the projector's refresh, uncompressed", max(sizes) / 1000, "KB", at_most=30)


def school(count: int) -> tuple[float, int, float]:
    """With so many rooms: an action's p95 over its idle median, the errors, and the memory."""
    with servers.ours() as server, ExitStack() as stack, ThreadPoolExecutor(64) as pool:
        games = [list(GAMES)[number % len(GAMES)] for number in range(count + len(GAMES))]
        with ThreadPoolExecutor(4) as setup:
            rooms = list(setup.map(partial(open_room, server, PUPILS), games))
        idle = median(timed(pupil.act)[0] for _ in GAMES for pupil in moves(rooms.pop()[1], 2))
        streams = stack.enter_context(selectors.DefaultSelector())
        for page in (page for host, pupils in rooms for page in (host, *pupils)):
            live = page.visitor.page.value("data-live")
            stream = stack.enter_context(Stream(server.port, live, cookies=page.visitor.cookies))
            stream.version()
            streams.register(stream.socket, selectors.EVENT_READ, page)
        waits, statuses = lesson([p for _host, pupils in rooms for p in pupils], streams, pool)
        memory = psutil.Process(server.process.pid).memory_info().rss / 1e6
    p95 = percentile(waits, 95)
    figure(
        f"{count * PUPILS} pupils: p95 of {len(waits)} actions, {idle * 1000:.1f} ms idle",
        p95 * 1000,
        "ms",
    )
    return p95 / idle, sum(status != 200 for status in statuses), memory


def timed(request) -> tuple[float, int]:
    """A request's seconds and status."""
    sent = time.monotonic()
    status = request().status
    return time.monotonic() - sent, status


def lesson(pupils: list[Page], streams: selectors.BaseSelector, pool: ThreadPoolExecutor):
    """Have everyone act at their pace, and every page refresh as its stream tells it to."""
    waits, statuses, futures, rng = [], [], [], random.Random(0)

    def act(page: Page) -> None:
        with page.lock:
            # A pupil whose rival has yet to move looks at the board instead.
            is_move = page.can_act
            seconds, status = timed(page.act if is_move else page.refresh)
        statuses.append(status)
        waits.extend([seconds] * is_move)

    def catch_up(page: Page) -> None:
        while page.is_behind:
            with page.lock:
                if page.is_behind:
                    statuses.append(page.refresh().status)
            time.sleep(int(page.visitor.page.value("data-pace") or 0) / 1000)
        page.is_refreshing = False

    start = time.monotonic()
    due = [(start + rng.uniform(0, PACE), number) for number in range(len(pupils))]
    heapq.heapify(due)
    while (now := time.monotonic()) < start + SECONDS:
        for key, _ in streams.select(max(due[0][0] - now, 0)):
            page = key.data
            page.announced = int(key.fileobj.recv(4096).rpartition(b"data: ")[2].split()[0])
            if not page.is_refreshing:
                page.is_refreshing = True
                futures.append(pool.submit(catch_up, page))
        while due[0][0] <= time.monotonic():
            moment, number = heapq.heappop(due)
            heapq.heappush(due, (moment + PACE, number))
            futures.append(pool.submit(act, pupils[number]))
    for future in futures:
        future.result()
    return waits, statuses
