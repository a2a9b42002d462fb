"""What the commands ask of a database: whose it is, how old, and who is using it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler
from filelock import BaseFileLock, FileLock, Timeout

from config import __version__, environment
from config.core.apps import GameConfig, game_models

Migrations = set[tuple[str, str]]

_held: list[BaseFileLock] = []
_is_within = ContextVar("is_within", default=False)


class TooNew(CommandError):
    """The data is a newer Recreo's."""


class InUse(CommandError):
    """Something else has the data."""

    def __init__(self) -> None:
        super().__init__("A server or another program is using this data. Stop it, and try again.")


@contextmanager
def opened(path: Path, alias: str = "other") -> Iterator[BaseDatabaseWrapper]:
    """An SQLite file as a further database of Django's."""
    other = ConnectionHandler({"default": {}, alias: environment.sqlite(path)})[alias]
    connections[other.alias] = other
    try:
        yield other
    finally:
        other.close()
        del connections[other.alias]


def applied(database: BaseDatabaseWrapper) -> Migrations:
    """The migrations that a database has had."""
    return set(MigrationRecorder(database).applied_migrations())


def is_ours(migrations: Migrations) -> bool:
    """Whether data that has had these migrations is some Recreo's."""
    return ("claveseccreta", "0001_initial") in migrations


def unknown(migrations: Migrations) -> Migrations:
    """Those of these migrations that this Recreo and its libraries lack."""
    return migrations - MigrationLoader(None).disk_migrations.keys()


def check_known(migrations: Migrations, what: object) -> None:
    """Refuse another program's data, or a newer Recreo's. A newer library's is still ours."""
    lacking = unknown(migrations)
    if lacking and not is_ours(migrations):
        raise CommandError(f"{what} is another program's. Give Recreo a database of its own.")
    own_apps = {
        app.label
        for app in apps.get_app_configs()
        if isinstance(app, GameConfig) or app.name.partition(".")[0] == "config"
    }
    if newer := sorted(f"{app}.{name}" for app, name in lacking if app in own_apps):
        raise TooNew(
            f"{what} is from a newer Recreo than {__version__} (it has {newer[0]}), "
            "and was left untouched. Upgrade Recreo, or restore an older backup."
        )


def is_behind(database: BaseDatabaseWrapper) -> bool:
    """Whether a database lacks any migration."""
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def bring_up_to_date(database: BaseDatabaseWrapper) -> None:
    """Apply every migration."""
    call_command("migrate", database=database.alias, interactive=False, verbosity=0)


def has_games(database: BaseDatabaseWrapper) -> bool:
    """Whether a database, in any released format, holds a game or a room."""
    tables = {model._meta.db_table for model in game_models()} | {"claveseccreta_room"}
    with database.cursor() as cursor:
        for table in tables & set(database.introspection.table_names(cursor)):
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


def check_sound(database: BaseDatabaseWrapper) -> None:
    """Raise as SQLite would on meeting damage, if an SQLite database has any."""
    if database.vendor == "sqlite":
        with database.cursor() as cursor:
            cursor.execute("PRAGMA quick_check(1)")
            (verdict,) = cursor.fetchone()
        if verdict != "ok":
            error = sqlite3.DatabaseError(verdict.splitlines()[-1])
            error.sqlite_errorname = "SQLITE_CORRUPT"
            raise error


def is_damaged(database: BaseDatabaseWrapper) -> bool:
    """Whether an SQLite file is past reading, which is a common reason to restore."""
    try:
        check_sound(database)
    except (DatabaseError, sqlite3.DatabaseError) as error:
        code = getattr(error.__cause__ or error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return True
        raise
    return False


def copy_file(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Make one SQLite database a copy of another, in one transaction."""
    target.ensure_connection()
    copy_pages(source, target.connection)


def copy_pages(source: BaseDatabaseWrapper, target: sqlite3.Connection) -> None:
    """SQLite's own copy, which by itself would wait for a lock for ever, deaf to Ctrl+C."""

    def give_up_if_locked(status: int, remaining: int, total: int) -> None:
        if status in {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}:
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorname = "SQLITE_BUSY"
            raise error

    source.ensure_connection()
    source.connection.backup(target, progress=give_up_if_locked)


def checkpoint(database: BaseDatabaseWrapper | None = None) -> bool:
    """Move what SQLite's -wal file holds into the database's own. Says if that alone is whole."""
    database = database or connections[DEFAULT_DB_ALIAS]
    if database.vendor != "sqlite":
        return True
    with closing(database), database.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        _busy, written, moved = cursor.fetchone()
        return bool(written == moved)


def announce_server() -> None:
    """Hold a lock for as long as this process lives, by which other commands know of it."""
    if not _held:
        other_servers()
        _held.append(
            FileLock(settings.DATA_DIR / "servers" / f"{os.getpid()}.lock", thread_local=False)
        )
        _held[0].acquire()


def other_servers() -> list[str]:
    """The ids of the other processes that serve this folder. It clears away any that have ended."""
    found = []
    for path in (settings.DATA_DIR / "servers").glob("*.lock"):
        try:
            with FileLock(path, blocking=False):
                pass
            path.with_suffix(".url").unlink(missing_ok=True)
            path.unlink(missing_ok=True)
        except Timeout:
            found.append(path.stem)
    return [process for process in found if process != str(os.getpid())]


def _is_open_elsewhere(database: BaseDatabaseWrapper) -> bool:
    """Whether another program has a database open, such as an older or a remote server."""
    if database.vendor == "postgresql":
        with database.cursor() as cursor:
            # Another role's connection hides its type, but has a user, which autovacuum lacks.
            # One that PgBouncer keeps for nobody has been reset with DISCARD ALL.
            cursor.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
                "AND pid <> pg_backend_pid() AND usesysid IS NOT NULL "
                "AND coalesce(backend_type, 'client backend') = 'client backend' "
                "AND query <> 'DISCARD ALL'"
            )
            return bool(cursor.fetchone()[0])
    database.close()
    with closing(sqlite3.connect(database.settings_dict["NAME"], timeout=0)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def check_unused(*others: BaseDatabaseWrapper) -> None:
    """Refuse while a server, or anything else, uses the site's data or these other databases."""
    probed = () if _is_within.get() else (connections[DEFAULT_DB_ALIAS], *others)
    if other_servers() or any(map(_is_open_elsewhere, probed)):
        raise InUse


@contextmanager
def from_within() -> Iterator[None]:
    """For a server at rest, whose own idle connections cannot be told from another program's."""
    token = _is_within.set(True)
    try:
        yield
    finally:
        _is_within.reset(token)


def start_lock() -> BaseFileLock:
    """What servers hold while they start, and commands while no server may."""
    return FileLock(settings.DATA_DIR / "start.lock", is_singleton=True)
