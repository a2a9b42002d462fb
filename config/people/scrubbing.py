"""Empties SQLite's write-ahead log, whose old pages still hold the names that were just erased."""

import logging
import sqlite3
from contextlib import closing
from threading import Lock, Timer

from django.db import connection, transaction

# Moves wait while the log does, so it gives way soon to a long reader, such as a backup.
_WAIT_SECONDS, _PAUSE_SECONDS, _TRIES = 0.25, 2, 60

logger = logging.getLogger(__name__)
_is_retrying = Lock()


def scrub_on_commit() -> None:
    """Empty the log once this transaction is in it."""
    if connection.vendor == "sqlite":
        path = connection.settings_dict["NAME"]
        transaction.on_commit(lambda: _scrub(path, _TRIES), robust=True)


def _scrub(path: str, tries: int) -> None:
    """Move the log into the database and cut it to nothing, now or as soon as readers allow."""
    with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, uri=True)) as database:
        is_busy, *_pages = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_busy and not tries:
        logger.warning("Erased names stay in %s-wal: another program is reading it.", path)
    elif is_busy and _is_retrying.acquire(blocking=False):
        Timer(_PAUSE_SECONDS, _retry, [path, tries - 1]).start()


def _retry(path: str, tries: int) -> None:
    """Try again, for everything that has been erased meanwhile."""
    _is_retrying.release()
    _scrub(path, tries)
