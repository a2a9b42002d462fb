"""Whether hints and reviews, a whole class's at once, hold up somebody else's moves."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median
from string import digits as DIGITS

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading, percentile
from scripts.benchmarks.servers import timed
from tests.rooms import begin, lobby
from tests.servers import Server, eventually
from tests.visitors import Reply, Visitor

CLASS = 60
PAUSE = 0.02  # between the bystander's moves
SIZES = {
    "the default size": {"digits": 5, "attempts": 6},
    "10 digits": {"digits": 10, "attempts": 12},
    "6 digits, counts": {"digits": 6, "attempts": 12, "mode": "counts"},
}


def run() -> None:
    """Ask for each kind of thinking on one server, while a bystander plays."""
    heading(f"{CLASS} requests at once: a bystander's p95 over their idle median")
    with servers.ours() as server:
        for name, options in SIZES.items():
            reviews = [review(server, Random(seed), **options) for seed in range(CLASS)]
            burst(server, f"Reviews, {name}", reviews)
            again, action = (servers.cpu_each(server, b) for b in (reviews, plays.guesses(server)))
            figure("  a review seen again / an action's CPU", again / action, at_most=3)
            burst(
                server,
                f"Hints, {name}",
                [hint(server, Random(seed), **options) for seed in range(CLASS)],
            )
        burst(
            server, "Reviews of Tres en raya, 5×5", [tres(server, Random(s)) for s in range(CLASS)]
        )
        burst(server, "Grading a round, the default size", [grading(server)])


def review(server: Server, rng: Random, **options: int | str) -> Callable[[], Reply]:
    """A request for the review of a new game, played by guesses that each tell little."""
    player = server.visitor()
    player.clave(**options)
    stumble(player, rng, options["digits"])
    return partial(player.get, f"{player.path}repaso/")


def stumble(player: Visitor, rng: Random, digits: int) -> None:
    """Play a game to its end, each guess much like the last."""
    guess = rng.sample(DIGITS, len(DIGITS))
    while player.page.state == "playing":
        player.guess("".join(guess[:digits]))
        one, other = rng.sample(range(len(guess)), 2)
        guess[one], guess[other] = guess[other], guess[one]


def grading(server: Server) -> Callable[[], Reply]:
    """Ends a round of such games, each on its own key, and returns once all are graded."""
    host, pupils = lobby(server.visitor, CLASS)
    begin(host, pupils, "claveseccreta", keys="own")
    for seed, pupil in enumerate(pupils[1:]):
        stumble(pupil, Random(seed), 5)
    graded = "SELECT count(reasoning) FROM classroom_entry"

    def finish() -> Reply:
        stumble(pupils[0], Random(CLASS), 5)
        eventually(lambda: server.query(graded) == [(CLASS,)], seconds=120)
        return pupils[0].page

    return finish


def hint(server: Server, rng: Random, **options: int | str) -> Callable[[], Reply]:
    """A request for a hint after one guess, when the most keys are left to search."""
    player = server.visitor()
    player.clave(**options)
    player.guess("".join(["0", *rng.sample(DIGITS[1:], options["digits"] - 1)]))
    return partial(player.act, "hint")


def tres(server: Server, rng: Random) -> Callable[[], Reply]:
    """A request for the review of a game of random moves."""
    player, cells = server.visitor(), rng.sample(range(25), 25)
    player.tres(size=5)
    while player.page.state == "playing":
        player.play(cells.pop())
    return partial(player.get, f"{player.path}repaso/")


def burst(server: Server, name: str, requests: list[Callable[[], Reply]]) -> None:
    """Send them all at once, and time moves until the last is answered."""
    idle = median(timed(move)[0] for move in plays.moves(server))
    moves, waits = [move for _ in range(10) for move in plays.moves(server)], []
    with ThreadPoolExecutor(len(requests)) as pool:
        started, asked = time.monotonic(), [pool.submit(request) for request in requests]
        for move in moves:
            waits.append(timed(move)[0])
            if all(one.done() for one in asked):
                break
            time.sleep(PAUSE)
    figure(name, percentile(waits, 95) / idle, at_most=10)
    figure("  until the last answer", time.monotonic() - started, "s")
    figure("  unanswered", sum(one.result().status != 200 for one in asked), at_most=0)
