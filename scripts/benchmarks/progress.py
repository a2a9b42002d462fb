"""Progreso, Informes and the homework at ten times a term, and what they cost everyone else."""

from functools import partial
from random import Random
from statistics import median

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading
from scripts.benchmarks.term import TENFOLD, disturb

PUPILS, ROUNDS = TENFOLD
PROBLEMS = 8
PAGES = {"Progreso": "progreso/", "Informes": "informes/", "Homework": "deberes/claveseccreta/"}


def run() -> None:
    """Open each page while a bystander plays."""
    heading(f"{PUPILS} pupils and {ROUNDS} rounds, a third of them A su nivel")
    with servers.ours() as server:
        host = servers.visitor(server)
        room = host.post("/sala/").path
        server.python(f"from {__name__} import fill; fill({room!r})")
        idle = median(servers.timed(move)[0] for move in plays.moves(server))
        for name, page in PAGES.items():
            request = partial(host.get, room + page)
            disturb(server, idle, name, request)
            figure("  CPU, with no bystander", servers.cpu_each(server, [request]), "s")


def fill(path: str) -> None:
    """In `manage.py shell`: store lessons of two races and one round of A su nivel."""
    from django.db import transaction

    from config.problems.ladders import ladders
    from tests.progress.terms import Term

    rng, games = Random(0), ladders()
    term = Term(None, [f"Peque {number}" for number in range(PUPILS)], path)
    for lesson in range(ROUNDS // 3):
        with transaction.atomic():
            term.new_lesson()
            term.race(*[["used_miss"]] * PUPILS)
            term.race(*[[]] * PUPILS)
            ways = [rng.choices("uuuum", k=PROBLEMS) for _ in range(PUPILS)]
            term.climb(games[lesson % len(games)], *ways)
