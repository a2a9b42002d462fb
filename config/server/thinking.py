"""Runs an engine in a helper process, so that no move waits for it. Without one it runs in place.

A thread would not do: while it computes, each of a move's queries waits to get the GIL back.
"""

import ctypes
import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from threading import Lock, Thread
from typing import Any, Literal, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
View = TypeVar("View", bound=Callable[..., Any])


class Busy(Exception):
    """Too much thinking is waiting already, or the helper has died."""


def thinks(
    lane: Literal["hints", "reviews", "discussions", "reports"], when: str = ""
) -> Callable[[View], View]:
    """Mark a view that calls `think` or is as slow, or that is so `when` its query has that word.

    The bridge gives such requests a queue and a thread of their own.
    """

    def mark(view: View) -> View:
        view.thinks = lane, when  # type: ignore[attr-defined]
        return view

    return mark


class _Helper:
    """One process, started when first needed."""

    def __init__(self) -> None:
        self.is_wanted = False
        self._pool: ProcessPoolExecutor | None = None
        self._lock = Lock()

    def think(self, engine: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """What an engine's function gives for these arguments."""
        if not self.is_wanted:
            return engine(*args, **kwargs)
        with self._lock:
            if not self._pool:
                leave_shut_folder()
            spawn = multiprocessing.get_context("spawn")
            pool = self._pool = self._pool or ProcessPoolExecutor(1, spawn, _settle_in)
        try:
            return pool.submit(engine, *args, **kwargs).result()
        except BrokenExecutor:
            self._pool = None
            raise Busy from None

    def stop(self) -> None:
        """End the process."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def leave_shut_folder() -> None:
    """Leave a working folder that is gone or closed to this user, where no process can spawn."""
    try:
        os.chdir(Path.cwd())  # as a spawned process does first
    except OSError:
        os.chdir(os.sep)


def _settle_in() -> None:
    """In the helper: yield to the server, leave Ctrl+C to it, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    Thread(target=_outlive_nobody, daemon=True).start()


def _lower_priority() -> None:
    """Let other processes run first."""
    if sys.platform == "win32":
        system, this_process = ctypes.windll.kernel32, ctypes.c_void_p(-1)
        system.SetPriorityClass(this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)


def _outlive_nobody() -> None:
    """Wait for the server to end, however it does, and exit."""
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(0)


helper = _Helper()
think = helper.think
