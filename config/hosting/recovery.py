"""What a killed command leaves in the data folder, and how the next one finishes or clears it.

A restore changes two things, the database and the key's file, and no transaction covers both. So
the new key waits in a file of its own, and the new database carries a receipt with that file's
name. The key takes its place if, and only if, the site's database has the receipt.
"""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import QuerySet
from django.utils import timezone

from config import environment
from config.hosting import archives, databases
from config.hosting.failures import FAILURES

_SCRATCH = "scratch"
_WAITING = "waiting_key."


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A folder for copies of the site's data. Call it with the start lock held."""
    folder: Path = settings.DATA_DIR / _SCRATCH
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


class Handover:
    """One restore's change of key."""

    def __init__(self, receipt: str = "") -> None:
        self._receipt = receipt or uuid4().hex
        self._path: Path = settings.DATA_DIR / f"{_WAITING}{self._receipt}"

    def begin(self, key: str) -> None:
        """Put the new key on the disk, so that it needs no more room to take its place."""
        environment.keep_key(self._path, key)

    def sign(self, database: BaseDatabaseWrapper) -> None:
        """Leave the receipt in the new data. An expired session is a row that nothing minds."""
        _sessions(database).create(pk=self._receipt, expire_date=timezone.now())

    def end(self) -> bool:
        """Change the key if the database was replaced, or else drop it, and say which."""
        site = connections[DEFAULT_DB_ALIAS]
        site.close_if_unusable_or_obsolete()
        receipt = _sessions(site).filter(pk=self._receipt)
        has_happened = (
            not databases.is_damaged(site)
            and receipt.model._meta.db_table in site.introspection.table_names()
            and receipt.exists()
        )
        if has_happened:
            self._path.replace(settings.DATA_DIR / environment.KEY_FILE)
            environment.sync_folder(settings.DATA_DIR)
            _reload_key()
        for path in (self._path, self._path.with_suffix(".new")):
            path.unlink(missing_ok=True)
        with suppress(*FAILURES):  # this only tidies, so a full disk must not make it a failure
            if has_happened:
                receipt.delete()
            databases.checkpoint()
        return has_happened


def leftovers() -> list[Path]:
    """The working files of a command that was killed, or that still runs."""
    patterns = (_SCRATCH, f"{_WAITING}*", f"copies/{archives.UNFINISHED}*")
    return [path for pattern in patterns for path in settings.DATA_DIR.glob(pattern)]


def recover() -> None:
    """Leave the site whole after a killed command, and say what became of a restore."""
    if not leftovers():
        return
    with databases.start_lock():
        for path in leftovers():
            if path.is_dir():
                shutil.rmtree(path)
            else:
                has_happened = Handover(path.name.removeprefix(_WAITING)).end()
                fate = "The site is now the backup's" if has_happened else "It changed nothing"
                print(f"A restore was interrupted. {fate}.", file=sys.stderr, flush=True)
        _reload_key()  # the lock may have been a live restore's


def _sessions(database: BaseDatabaseWrapper) -> QuerySet[Any]:
    """A database's sessions. This module is imported before any model can be."""
    from django.contrib.sessions.models import Session

    return Session.objects.using(database.alias)


def _reload_key() -> None:
    """Have this process use the key that is now kept, which its settings may predate."""
    settings.SECRET_KEY = key = environment.secret_key(settings.DATA_DIR)
    settings.PLAYERS_COOKIE_NAME, settings.SESSION_COOKIE_NAME = environment.cookie_names(key)
