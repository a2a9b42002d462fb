"""A host's pages as a term's results grow: their queries, and what they cost everyone else."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

import psutil

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading, percentile
from tests.servers import Server
from tests.visitors import Reply

SMALL, LARGE, TENFOLD = (2, 2), (60, 120), (60, 1200)  # pupils and rounds
PAGES = {
    "Resultados, the latest lesson": "resultados/",
    "Resultados, the term": "resultados/?curso",
    "A pupil's page": "resultados/{pupil}/",
    "The spreadsheet": "resultados.xlsx",
}


def run() -> None:
    """Count them in a small room and in a large one."""
    heading("Queries at {} pupils and {} rounds, and at {} and {}".format(*LARGE, *SMALL))
    with servers.ours() as server:
        small, large = (
            json.loads(server.python(f"from {__name__} import count; count{size}"))
            for size in (SMALL, LARGE)
        )
    for page, queries in large.items():
        figure(page, queries, at_most=small[page])
    heading("{} pupils and {} rounds, while a bystander plays".format(*TENFOLD))
    with servers.ours() as server:
        host = servers.visitor(server)
        room = host.post("/sala/").path
        filling = f"print(fill_term({room.split('/')[2]!r}, *{TENFOLD}))"
        pupil = int(server.python(f"from scripts.benchmarks.filler import fill_term; {filling}"))
        idle = median(servers.timed(move)[0] for move in plays.moves(server))
        for name, page in PAGES.items():
            disturb(server, idle, name, partial(host.get, room + page.format(pupil=pupil)))
        disturb(server, idle, "Erasing the host", partial(host.post, "/perfil/erase"))


def disturb(server: Server, idle: float, name: str, request: Callable[[], Reply]) -> None:
    """Time a request, with the memory that it adds and the moves that are made meanwhile."""
    process, moves, waits = psutil.Process(server.process.pid), plays.moves(server), []
    before = peak = process.memory_info().rss
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(servers.timed, request)
        while not (waits and answer.done()):
            moves = moves or plays.moves(server)
            waits.append(servers.timed(moves.pop(0))[0])
            peak = max(peak, process.memory_info().rss)
    seconds, status = answer.result()
    assert status == 200
    figure(name, seconds, "s")
    figure("  memory added", (peak - before) / 1e6, "MB")
    figure("  a move's p95 meanwhile / its idle median", percentile(waits, 95) / idle, at_most=10)


def count(size: int, rounds: int) -> None:
    """In `manage.py shell`: store such a term, and print each page's queries."""
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from scripts.benchmarks.filler import fill_term
    from tests.visitors import ClientVisitor

    host = ClientVisitor(HTTP_HOST="localhost")
    room = host.post("/sala/").path
    pupil = fill_term(room.split("/")[2], size, rounds)
    counts = {}
    for name, page in PAGES.items():
        with CaptureQueriesContext(connection) as queries:
            assert host.get(room + page.format(pupil=pupil)).status == 200
        counts[name] = len(queries)
    print(json.dumps(counts))
