"""The servers that the benchmarks measure. All listen on loopback, and stop when done."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.servers import ROOT, Server
from tests.visitors import Reply, Visitor

SITES = "scripts.benchmarks.sites"
COMMON = {"RECREO_RATE_LIMIT": "0", "PYTHONPATH": str(ROOT)}
# Another checkout of Recreo, such as a release's, with which some benchmarks then compare.
BESIDE = os.environ.get("BESIDE", "")


@contextmanager
def ours(workers: int = 1, site: str = "ours", **environment: str) -> Iterator[Server]:
    """`manage.py serve`."""
    environment |= COMMON | {"DJANGO_SETTINGS_MODULE": f"{SITES}.{site}"}
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch) / "data", "--workers", workers, **environment) as server,
    ):
        yield server


@contextmanager
def beside() -> Iterator[Server | None]:
    """That other checkout's `serve`, if one is named."""
    command = [sys.executable, Path(BESIDE).resolve() / "manage.py", "serve", "--port", "{port}"]
    with TemporaryDirectory() as scratch:
        server = Server(Path(scratch) / "data", command=command, RECREO_RATE_LIMIT="0")
        with server if BESIDE else nullcontext() as started:
            yield started


@contextmanager
def stock() -> Iterator[Server]:
    """Django's own ASGI handler under uvicorn. It has no streams, so pages poll once a second."""
    command = [
        sys.executable,
        "-m",
        "uvicorn",
        "--factory",
        "django.core.asgi:get_asgi_application",
    ]
    command += ["--port", "{port}", "--no-access-log", "--no-proxy-headers", "--lifespan", "off"]
    with TemporaryDirectory() as scratch:
        settings = {"DJANGO_SETTINGS_MODULE": f"{SITES}.stock"}
        server = Server(Path(scratch) / "data", command=command, **COMMON, **settings)
        server.manage("migrate", check=True)
        server.manage("collectstatic", "--noinput", check=True)
        with server:
            yield server


def visitor(server: Server) -> Visitor:
    """A visitor who keeps their connection open between requests, as a browser does."""
    return server.visitor(keep_alive=True)


def cpu_seconds(server: Server) -> float:
    """The CPU time that a one-process server has used."""
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def cpu_each(server: Server, requests: Iterable[Callable[[], Reply]]) -> float:
    """The server's CPU seconds for each of some requests, all of which must succeed."""
    before = cpu_seconds(server)
    statuses = [request().status for request in requests]
    assert set(statuses) == {200}, statuses
    return (cpu_seconds(server) - before) / len(statuses)


def wait_until_idle(server: Server) -> None:
    """Let a server finish what it does in the background."""
    before = -1.0
    while (now := cpu_seconds(server)) > before + 0.02:
        before = now
        time.sleep(2)


def timed(request: Callable[[], Reply]) -> tuple[float, int]:
    """A request's seconds and status."""
    sent = time.monotonic()
    status = request().status
    return time.monotonic() - sent, status
