"""A backup in place of the site: all of it or none, however the attempt ends."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from config import environment
from config.hosting import archives, backups, databases, recovery
from config.hosting.failures import FAILURES, explain

_INTERRUPTIONS = (*FAILURES, KeyboardInterrupt, SystemExit)


class Restored(NamedTuple):
    """A restore that happened."""

    kept: Path | None  # what it replaced, if there was anything


def restore(archive: Path, may_replace_games: Callable[[], bool]) -> Restored | None:
    """Replace the site's database and key, unless it holds games and the host says no.

    A `CommandError` gives the cause of a failure, and says what state the site is in.
    """
    if not archive.is_file():
        raise CommandError(f"There is no file {archive}. Check its name.")
    restored = None
    try:
        with databases.start_lock():
            recovery.recover()
            with recovery.scratch_folder() as scratch:
                database, key = archives.unpack(archive, scratch)
                backup = backups.read(archive, database)
                _check_key(archive, key)
                databases.check_unused()
                restored = _offer(backup, key, may_replace_games)
    except _INTERRUPTIONS as error:
        if not restored:
            raise CommandError(f"{_cause(error)} Nothing was changed.") from error
    return restored


def _offer(
    backup: backups.Backup, key: str, may_replace_games: Callable[[], bool]
) -> Restored | None:
    """Replace the site, unless it is another program's or the host wants its games."""
    site = connections[DEFAULT_DB_ALIAS]
    is_damaged = databases.is_damaged(site)
    had = set() if is_damaged else databases.applied(site)
    if not databases.is_ours(had):
        databases.check_known(had, f"The database {site.settings_dict['NAME']}")
    if (is_damaged or databases.has_games(site)) and not may_replace_games():
        return None
    return _replace(site, is_damaged, backup, key)


def _replace(
    site: BaseDatabaseWrapper, is_damaged: bool, backup: backups.Backup, key: str
) -> Restored:
    """Keep the site, and replace it. An error can follow the commit, so the database is asked."""
    handover, kept = recovery.Handover(), None
    try:
        handover.begin(key)
        kept = _keep_damaged(site) if is_damaged else _keep(site)
        backup.replace(site, is_damaged, last_step=handover.sign)
    except BaseException:
        if not _has_happened(handover):
            if kept and not is_damaged:
                kept.unlink()
            raise
    else:
        _has_happened(handover)
    return Restored(kept)


def _has_happened(handover: recovery.Handover) -> bool:
    """End the change of key, or say that the next command must."""
    try:
        return handover.end()
    except _INTERRUPTIONS as error:
        raise CommandError(
            f"{_cause(error)} The restore is unfinished: Recreo's next command completes or undoes "
            "it, and says which."
        ) from error


def _cause(error: BaseException) -> str:
    """What cut a restore short."""
    return explain(error) if isinstance(error, FAILURES) else "It was stopped."


def _check_key(archive: Path, key: str) -> None:
    """Refuse a backup whose key this site would not use."""
    if environment.text("RECREO_SECRET_KEY", key) != key:
        raise CommandError(
            "RECREO_SECRET_KEY is not the backup's key, so players would lose their games. "
            f"Unset it, or set it to what `tar -xOf {archive} secret_key` prints."
        )


def _keep(site: BaseDatabaseWrapper) -> Path | None:
    """A backup among the copies, unless the site is empty."""
    has_tables = site.vendor == "sqlite" and site.introspection.table_names()
    return archives.keep("replaced") if has_tables or databases.applied(site) else None


def _keep_damaged(site: BaseDatabaseWrapper) -> Path:
    """A damaged database's files, as they are, in a folder among the copies."""
    site.close()
    path, kept = Path(site.settings_dict["NAME"]), archives.kept_path("damaged")
    draft = kept.with_name(f"{archives.UNFINISHED}{kept.name}")
    draft.mkdir()
    try:
        environment.keep_key(draft / environment.KEY_FILE, settings.SECRET_KEY)
        for file in path.parent.glob(f"{path.name}*"):
            shutil.copy(file, draft)
        return draft.rename(kept)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
