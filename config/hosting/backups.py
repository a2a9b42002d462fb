"""A backup's database, checked, and then put in place of the site's, whichever kind each is.

The site is left as old as the backup, so that the Recreo which wrote that can serve it again.
"""

import shutil
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from django.core.management import CommandError
from django.db import DatabaseError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from config.environment import DATABASE_FILE
from config.hosting import archives, copying, databases, dumps, schemas
from config.hosting.databases import Migrations
from config.hosting.dumps import Dump


class Backup(NamedTuple):
    """A database in a scratch folder: an SQLite file, or else a dump."""

    path: Path
    migrations: Migrations
    dump: Dump | None = None

    def replace(
        self,
        site: BaseDatabaseWrapper,
        is_damaged: bool,
        last_step: Callable[[BaseDatabaseWrapper], None],
    ) -> None:
        """Take the place of the site's database at one stroke, with what `last_step` writes."""
        with databases.opened(path := self.path.with_name(DATABASE_FILE)) as file:
            if site.vendor == "postgresql":
                with transaction.atomic():
                    self._build(site, self.dump.rows if self.dump else copying.rows_of(file))
                    last_step(site)
                return
            if self.dump:
                self._build(file, self.dump.rows)
            last_step(file)
            if not is_damaged:
                databases.copy_file(file, site)
                return
            databases.checkpoint(file)
        # SQLite cannot write into a damaged file, and would apply its log to the new one.
        for ending in ("-wal", "-shm"):
            Path(f"{site.settings_dict['NAME']}{ending}").unlink(missing_ok=True)
        shutil.move(path, site.settings_dict["NAME"])

    def _build(self, database: BaseDatabaseWrapper, rows: copying.Rows) -> None:
        """Give a database the backup's tables, with these rows."""
        schemas.make_tables(database, self.migrations - databases.unknown(self.migrations))
        copying.fill(database, rows)


def read(archive: Path, path: Path) -> Backup:
    """The database that came out of an archive, unless it is damaged, not Recreo's or too new."""
    try:
        backup = _read_sqlite(path) if path.name == DATABASE_FILE else _read_dump(archive, path)
        if not databases.is_ours(backup.migrations):
            raise archives.unusable(archive, "its database is another program's")
        databases.check_known(backup.migrations, archive)
        if backup.dump:
            for model in schemas.models_at(backup.migrations).values():
                backup.dump.check(model)
    except dumps.Damaged as error:
        raise archives.unusable(archive, str(error)) from None
    return backup


def _read_sqlite(path: Path) -> Backup:
    """An SQLite file, once all of it has been read."""
    try:
        with databases.opened(path) as database:
            databases.check_sound(database)
            return Backup(path, databases.applied(database))
    except (DatabaseError, sqlite3.DatabaseError) as error:
        raise dumps.Damaged(error) from None


def _read_dump(archive: Path, path: Path) -> Backup:
    """The site in a dump. One of pg_dump's has the whole database, and maybe several sites."""
    found = Dump.by_schema(dumps.convert(path) if path.name == archives.DUMP_FILE else path)
    sites = {schema: dump for schema, dump in found.items() if databases.is_ours(dump.migrations)}
    if not sites:
        return Backup(path, set())
    schema = "public" if "public" in sites else min(sites)
    if schema and connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT quote_ident(current_schema())")
            (schema,) = cursor.fetchone()
        if schema not in sites:
            raise CommandError(
                f"{archive} has its tables in the schema {min(sites)}, which is not this site's. "
                "Give DATABASE_URL the search_path that the backup's site had."
            )
    return Backup(path, sites[schema].migrations, sites[schema])
