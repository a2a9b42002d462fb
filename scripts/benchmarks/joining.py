"""Whole classes press their names at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from scripts.benchmarks import servers
from scripts.benchmarks.report import figure, heading

CLASSES, PUPILS = 8, 59


def run() -> None:
    """Count those who are turned away, here and on any other checkout."""
    heading(f"{CLASSES} classes of {PUPILS} join at once, on SQLite")
    with servers.ours() as ours, servers.beside() as other:
        for name, server in (("This checkout", ours), ("The other", other)):
            if not server:
                continue
            joins = []
            for room in (server.visitor().post("/sala/").path for _ in range(CLASSES)):
                for number in range(PUPILS):
                    (pupil := server.visitor()).get(room)
                    joins.append(partial(pupil.act, "join", nickname=f"Peque {number}"))
            with ThreadPoolExecutor(len(joins)) as pool:
                answers = list(pool.map(servers.timed, joins))
            failed = sum(status != 200 for _seconds, status in answers)
            figure(f"{name}: turned away", failed, at_most=0 if server is ours else None)
            figure("  the longest wait", max(answers)[0], "s")
