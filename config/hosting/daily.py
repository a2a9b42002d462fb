"""A copy of the site for each day on which anything changed, of which the last seven stay.

They are numbered, and the lowest number goes first, so that a wrong clock costs no copy.
"""

import hashlib
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

from django.apps import apps
from django.conf import settings
from django.db import connection
from django.utils import timezone

from config.hosting import archives, databases
from config.hosting.failures import FAILURES, explain

logger = logging.getLogger(__name__)

KEPT = 7
FIRST_LOOK_SECONDS, LOOK_SECONDS = 60, 600  # until the day has its copy, and from then on
REST_FACTOR = 1000  # a large site spends no more than that part of its time on copies
# A health check or a wrong password writes in these, and is no change to the site.
_PASSING = {"sessions", "axes"}


def copies() -> list[Path]:
    """Those that are kept, the oldest first."""
    return sorted(settings.DATA_DIR.glob(f"copies/daily-{'[0-9]' * 6}-????-??-??.tar"))


def update() -> None:
    """Make today's copy, or make it again, if the site has games and differs from the last one."""
    with databases.start_lock():
        if not databases.has_games(connection):
            return
        noted, digest = settings.DATA_DIR / "last_copy", _digest()
        if copies() and noted.exists() and noted.read_bytes() == digest:
            return
        databases.check_sound(connection)  # or damage would push the sound copies out
        archives.write(_todays_path())
        noted.write_bytes(digest)
        for old in copies()[:-KEPT]:
            with suppress(PermissionError):  # on Windows, while it is being read
                old.unlink()


def _todays_path() -> Path:
    """The latest copy if it is today's, or else the name that follows it."""
    ending, number = f"-{timezone.localdate()}.tar", 1
    for latest in copies()[-1:]:
        if latest.name.endswith(ending):
            return latest
        number += int(latest.name.split("-")[1])
    return archives.copies_folder() / f"daily-{number:06}{ending}"


def _digest() -> bytes:
    """What stands for all that a copy would hold. The rows are read raw, which is far quicker."""
    digest = hashlib.sha256(settings.SECRET_KEY.encode())
    for model in apps.get_models():
        if model._meta.app_label not in _PASSING:
            with connection.chunked_cursor() as cursor:
                cursor.execute(*model._base_manager.order_by("pk").query.sql_with_params())
                while rows := cursor.fetchmany(1000):
                    digest.update(repr(rows).encode())
    return digest.digest()


class Keeper:
    """Updates the copy as a server starts, while it runs, and as it stops."""

    def __init__(self) -> None:
        self.failure: Exception | None = None  # of the latest try

    @contextmanager
    def at_work(self) -> Iterator[None]:
        """Keep copies for as long as this lasts."""
        over = Event()
        thread = Thread(target=self._keep, args=[over], name="copies", daemon=True)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()
            self._attempt()

    def _keep(self, over: Event) -> None:
        """Look from time to time, since a laptop is seldom stopped in good order."""
        while not over.is_set():
            began = time.thread_time()
            has_todays = self._attempt()
            connection.close()
            least = LOOK_SECONDS if has_todays or self.failure else FIRST_LOOK_SECONDS
            over.wait(max(least, (time.thread_time() - began) * REST_FACTOR))

    def _attempt(self) -> bool:
        """Update the copy, and say whether today has one. A failure stops nobody's game."""
        try:
            update()
            self.failure = None
            return _todays_path().exists()
        except FAILURES as error:
            logger.warning("Today's copy could not be made. %s", explain(error))
            self.failure = error
            return False


keeper = Keeper()
