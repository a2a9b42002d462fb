"""What must be in place before the first request: the tables and the static files."""

import hashlib
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from filelock import FileLock

from config.environment import DATABASE_FILE
from config.hosting import archives, databases, recovery
from config.site.storage import StaticFiles

KEPT_COPIES = 3
MIGRATION_LOCK = 0x7265_6372_656F  # any number that other programs won't choose


def _tell_of_upgrade(kept: Path) -> None:
    """Tell the host, apart from what the command itself prints."""
    text = f"Upgrading the database. A copy of it as it was is in {kept}"
    print(text, file=sys.stderr, flush=True)


def prepare(tell: Callable[[Path], None] = _tell_of_upgrade) -> None:
    """Bring the database and the static files up to date, one starting server at a time."""
    if connections[DEFAULT_DB_ALIAS].settings_dict["NAME"] == ":memory:":
        raise CommandError("DATABASE_URL names no file, so nothing would be kept. Unset it.")
    with databases.start_lock():
        databases.check_sound(connections[DEFAULT_DB_ALIAS])
        migrate(tell)
        databases.announce_server()
    collect_static(settings.STATIC_ROOT)


def prepare_database(may_upgrade: bool = True) -> None:
    """Bring the database up to date, for a command that needs its tables."""
    site = connections[DEFAULT_DB_ALIAS]
    with databases.start_lock():
        if check_known() and databases.is_behind(site):
            if not may_upgrade:
                raise CommandError(
                    "The database is an older Recreo's, and a dry run changes nothing. "
                    "Run `recreo serve` once to upgrade it."
                )
            databases.check_unused()  # an older server would break on the new tables
        migrate()


def check_known() -> databases.Migrations:
    """The migrations that the site's database has had, provided that they are all ours."""
    site = connections[DEFAULT_DB_ALIAS]
    had = databases.applied(site)
    databases.check_known(had, f"The database {site.settings_dict['NAME']}")
    return had


def migrate(tell: Callable[[Path], None] = _tell_of_upgrade) -> None:
    """Keep a backup and apply any migrations: all or none, even if the process is killed."""
    site = connections[DEFAULT_DB_ALIAS]
    check_known()
    if not databases.is_behind(site):
        return
    with _alone(site):
        had = check_known()
        if not databases.is_behind(site):
            return  # another server was first
        if had:
            if site.vendor == "sqlite":
                databases.check_unused()  # its moves meanwhile would be lost
            tell(_keep_version(had))
        apply_migrations(site)
    if had:
        for old in sorted(settings.DATA_DIR.glob("copies/before-upgrade-*.tar"))[:-KEPT_COPIES]:
            old.unlink()


@contextmanager
def _alone(site: BaseDatabaseWrapper) -> Iterator[None]:
    """Queue on a lock of PostgreSQL's, since its servers may share no folder."""
    if site.vendor == "sqlite":
        yield
        return
    with transaction.atomic(), site.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        site.close()  # which frees the lock


def _keep_version(had: databases.Migrations) -> Path:
    """Back the site up, in place of any copy that an earlier try at this upgrade left."""
    ending = f"-migration-{len(had)}.tar"
    kept = archives.keep("before-upgrade", ending=ending)
    for earlier in set(kept.parent.glob(f"before-upgrade-*{ending}")) - {kept}:
        earlier.unlink()
    return kept


def apply_migrations(site: BaseDatabaseWrapper) -> None:
    """Apply them all or none, and keep no backup. Call it with the start lock held."""
    (_migrate_sqlite if site.vendor == "sqlite" else _migrate_postgresql)(site)


def _migrate_sqlite(site: BaseDatabaseWrapper) -> None:
    """Migrate a scratch copy, and write that back in one transaction."""
    with up_to_date_copy(site) as copy:
        databases.copy_file(copy, site)


def _migrate_postgresql(site: BaseDatabaseWrapper) -> None:
    """Migrate in one transaction."""
    with transaction.atomic(), site.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = 0")
        # A table cannot be altered while checks of its rows are put off.
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        databases.bring_up_to_date(site)


@contextmanager
def up_to_date_copy(source: BaseDatabaseWrapper) -> Iterator[BaseDatabaseWrapper]:
    """A migrated scratch copy of an SQLite database. Call it with the start lock held."""
    with (
        recovery.scratch_folder() as scratch,
        databases.opened(scratch / DATABASE_FILE, "scratch") as copy,
    ):
        databases.copy_file(source, copy)
        databases.bring_up_to_date(copy)
        yield copy


def collect_static(folder: Path) -> None:
    """Hash and compress the static files, unless the folder holds just what that made of them."""
    with FileLock(folder.with_suffix(".lock")):
        if not _stamp(folder).exists():
            shutil.rmtree(folder, ignore_errors=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            _stamp(folder).touch()


def _stamp(folder: Path) -> Path:
    """A file named after the sources and the collected files, which a power cut can empty."""
    sources = [
        (name, Path(storage.path(name)))
        for finder in get_finders()
        for name, storage in finder.list(StaticFiles.ignore_patterns)
    ]
    collected = [(path.name, path) for path in folder.rglob("[!.]*") if path.is_file()]
    digest = hashlib.sha256()
    for name, path in sorted(sources) + sorted(collected):
        digest.update(name.encode() + path.read_bytes())
    return folder / f".{digest.hexdigest()}"
