"""Progreso, Informes and the homework, at one term and at ten times a term."""

import json
import time
import tracemalloc
from random import Random

from scripts.benchmarks import servers
from scripts.benchmarks.report import figure, heading

PUPILS, TERM, PROBLEMS = 60, 120, 8
PAGES = ("progreso/", "informes/", "deberes/claveseccreta/", "resultados/?curso")


def run() -> None:
    """Measure each page in both rooms, beside the term's table."""
    heading(f"{PUPILS} pupils, at {TERM} rounds and at {10 * TERM}")
    with servers.ours() as server:
        small, large = (
            json.loads(server.python(f"from {__name__} import measure; measure({rounds})"))
            for rounds in (TERM, 10 * TERM)
        )
    for page, (queries, seconds, megabytes) in large.items():
        figure(f"{page} queries", queries, at_most=small[page][0])
        figure(f"{page} CPU at one term", small[page][1], "s")
        figure(f"{page} CPU at ten", seconds, "s")
        figure(f"{page} memory at one term", small[page][2], "MB")
        figure(f"{page} memory at ten", megabytes, "MB", at_most=30)


def measure(rounds: int) -> None:
    """In `manage.py shell`: store lessons of two races and A su nivel, and print the costs."""
    from django.db import connection, transaction
    from django.test.utils import CaptureQueriesContext

    from config.problems.ladders import ladders
    from tests.progress.terms import Term
    from tests.visitors import ClientVisitor

    rng, names = Random(0), [f"Peque {number}" for number in range(PUPILS)]
    term = Term(ClientVisitor(HTTP_HOST="localhost"), names)
    with transaction.atomic():
        for ladder in ladders() * (rounds // 9):
            term.new_lesson()
            term.race(*[["used_miss"]] * PUPILS)
            term.race(*[[]] * PUPILS)
            term.climb(ladder, *(rng.choices("uuuum", k=PROBLEMS) for _ in names))
    costs = {}
    for page in PAGES:
        term.get(page)
        began = time.process_time()
        with CaptureQueriesContext(connection) as queries:
            term.get(page)
        count, seconds = len(queries), time.process_time() - began
        tracemalloc.start()
        term.get(page)
        costs[page] = count, seconds, tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
    print(json.dumps(costs))
