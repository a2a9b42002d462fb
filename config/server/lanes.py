"""Each kind of request has threads of its own, so that one kind's wait is no other's."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.conf import settings
from django.urls import is_valid_path

T = TypeVar("T")

# What the bridge tells `GuardMiddleware` in a request's environment.
DEADLINE = "recreo.deadline"  # until when it may wait for the database, on the monotonic clock
TURNED_AWAY = "recreo.turned_away"  # its lane had no place for it: say so, and do nothing

# No read needs a write, so it skips one that would keep it waiting.
READ_WAIT_SECONDS = 0.05
MOST_WAITING = 100  # in each lane of slow work
# A write is never given up for others' being ahead, so only this bounds their queue.
MOST_WRITES = 2000


class Refused(Exception):
    """A lane is full, or a request's turn did not come in time. It was not run."""


class Lane:
    """Some threads, and a queue from which a request that has not begun can be taken back."""

    def __init__(
        self, name: str, threads: int, patience: float | None = None, most: int | None = None
    ) -> None:
        self.patience, self.most, self.waiting = patience, most, 0
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    async def run(self, work: Callable[[], T]) -> T:
        """Do some work in turn, or raise `Refused`."""
        if self.most and self.waiting >= self.most:
            raise Refused
        self.waiting += 1
        job = self._threads.submit(work)
        # Cancelling fails once the job has begun, and then its own result counts.
        loop = asyncio.get_running_loop()
        timer = loop.call_later(self.patience, job.cancel) if self.patience else None
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if task and task.cancelling():
                raise
            raise Refused from None
        finally:
            self.waiting -= 1
            if timer:
                timer.cancel()


def new_lanes() -> dict[str, Lane]:
    """The lanes of one process. A hint gives up before the page that asked for it does."""
    return {
        "reads": Lane("reads", 3),
        "writes": Lane("writes", 4, most=MOST_WRITES),
        "hints": Lane("hints", 1, patience=8, most=MOST_WAITING),
        "reviews": Lane("reviews", 1, patience=50, most=MOST_WAITING),
        # A class is watching Comentar, which must not queue behind its own reviews.
        "discussions": Lane("discussions", 1, patience=50, most=MOST_WAITING),
        "reports": Lane("reports", 1, patience=50, most=MOST_WAITING),
    }


def lane_of(scope: dict[str, Any]) -> str:
    """The name of a request's lane."""
    match = not scope["path"].startswith(settings.STATIC_URL) and is_valid_path(scope["path"])
    lane, when = getattr(match and match.func, "thinks", ("", ""))
    if lane and when.encode() in scope["query_string"]:
        return str(lane)
    # The health check makes a write, and should wait for it as long as a move would.
    is_read = scope["method"] in {"GET", "HEAD"} and scope["path"] != "/healthz"
    return "reads" if is_read else "writes"
