"""The queries of a host's pages, as a term's results grow."""

import json

from scripts.benchmarks import servers
from scripts.benchmarks.report import figure, heading

SMALL, LARGE = (2, 2), (60, 120)  # pupils and rounds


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


def count(size: int, rounds: int) -> None:
    """In `manage.py shell`: store such a term, and print each page's queries."""
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from scripts.benchmarks.filler import fill_term
    from tests.visitors import ClientVisitor

    host = ClientVisitor(HTTP_HOST="localhost")
    room = host.post("/sala/").path
    pupil = fill_term(room.split("/")[2], size, rounds)
    pages = {
        "Resultados, the latest lesson": "resultados/",
        "Resultados, the term": "resultados/?curso",
        "A pupil's page": f"resultados/{pupil}/",
        "The spreadsheet": "resultados.xlsx",
    }
    counts = {}
    for name, page in pages.items():
        with CaptureQueriesContext(connection) as queries:
            assert host.get(room + page).status == 200
        counts[name] = len(queries)
    print(json.dumps(counts))
