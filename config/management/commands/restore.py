"""`restore`: put a backup in place of the site."""

import re
import shutil
import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections

from config import environment
from config.management import archives, databases
from config.management.asking import add_noinput, agrees, path_of
from config.management.copying import copy_rows
from config.management.preparation import migrate, up_to_date_copy


class Command(BaseCommand):
    help = "Replace the site with a backup, after checking it. What it replaces is kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a file that `backup` wrote")
        add_noinput(parser)

    def handle(self, *args: Any, file: str, interactive: bool, **options: Any) -> None:
        archive = path_of(file)
        if not archive.is_file():
            raise CommandError(f"There is no file {archive}. Check its name.")
        with databases.start_lock(), TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
            database, key = archives.unpack(archive, Path(scratch))
            _check(archive, database, key)
            databases.check_unused()
            is_damaged = _is_damaged()
            has_games = is_damaged or databases.has_games(connections[DEFAULT_DB_ALIAS])
            question = "The site holds games. Type 'yes' to replace them with the backup's: "
            if interactive and has_games and not agrees(question):
                self.stdout.write("Nothing was changed.")
                return
            if is_damaged or connection.introspection.table_names():
                kept = _set_aside() if is_damaged else archives.keep("replaced")
                self.stdout.write(f"What it replaces is kept in {kept}")
            _load(database)
            environment.keep_key(settings.DATA_DIR / environment.KEY_FILE, key)
            databases.checkpoint()
        self.stdout.write(f"Restored {archive}. You can start the server.")


def _check(archive: Path, database: Path, key: str) -> None:
    """Refuse a backup that is damaged, not Recreo's, too new, or of no use to this site."""
    is_dump = database.name == archives.DUMP_FILE
    if is_dump and connection.vendor != "postgresql":
        raise CommandError(
            f"{archive} is a backup of PostgreSQL. Restore it with DATABASE_URL set, and then "
            "`recreo transfer to-sqlite` brings it here."
        )
    try:
        schema, migrations = _read_dump(database) if is_dump else ("", _read_sqlite(database))
    except (DatabaseError, sqlite3.DatabaseError, CommandError) as error:
        raise archives.unusable(archive, str(error)) from None
    if not databases.is_ours(migrations):
        raise archives.unusable(archive, "its database is another program's")
    databases.check_known(migrations, archive)
    if schema and schema != _current_schema():
        raise CommandError(
            f"{archive} has its tables in the schema {schema}, where this site would not look. "
            "Give DATABASE_URL the search_path that the backup's site had."
        )
    if environment.text("RECREO_SECRET_KEY", key) != key:
        raise CommandError(
            "RECREO_SECRET_KEY is not the backup's key, so players would lose their games. "
            f"Unset it, or set it to what `tar -xOf {archive} secret_key` prints."
        )


def _read_sqlite(path: Path) -> databases.Migrations:
    """An SQLite file's migrations, once all of it has been read."""
    with databases.opened(path) as database:
        databases.check_sound(database)
        return databases.applied(database)


def _read_dump(path: Path) -> tuple[str, databases.Migrations]:
    """A dump's schema and migrations, once all of it has been written out as a script beside it."""
    options = ("--no-owner", "--no-privileges", "--clean", "--if-exists")
    archives.run_client(
        "pg_restore", *options, f"--file={path.with_suffix('.sql')}", str(path), connects=False
    )
    only = ("--data-only", "--table=django_migrations", "--file=-")
    rows = archives.run_client("pg_restore", *only, str(path), connects=False)
    schema = re.search(r"^COPY (.+)\.django_migrations ", rows, re.M)
    return schema[1] if schema else "", set(re.findall(r"^\d+\t(\w+)\t(\w+)\t", rows, re.M))


def _current_schema() -> str | None:
    """Where PostgreSQL keeps this site's tables, spelled as in a dump."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT quote_ident(current_schema())")
        return cast(str | None, cursor.fetchone()[0])


def _own_tables() -> list[str]:
    """The tables that this or any other Recreo has made in the site's database."""
    known = {model._meta.db_table for model in apps.get_models()}
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    names = connection.introspection.table_names()
    return [name for name in names if name in known or name.startswith(prefixes)]


def _is_damaged() -> bool:
    """Whether the site's own SQLite file is past reading, which is a common reason to restore."""
    try:
        databases.check_sound(connections[DEFAULT_DB_ALIAS])
    except (DatabaseError, sqlite3.DatabaseError) as error:
        code = getattr(error.__cause__ or error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return True
        raise
    return False


def _set_aside() -> Path:
    """Move a damaged database's files, as they are, to a folder among the copies."""
    connection.close()
    path, kept = Path(connection.settings_dict["NAME"]), archives.kept_path("damaged")
    kept.mkdir()
    environment.keep_key(kept / environment.KEY_FILE, settings.SECRET_KEY)
    for file in path.parent.glob(f"{path.name}*"):
        shutil.move(file, kept)
    return kept


def _load(path: Path) -> None:
    """Replace the site's database with a checked one, in one transaction."""
    site = connections[DEFAULT_DB_ALIAS]
    if path.name == archives.DUMP_FILE:
        # A newer Recreo's tables are not in the dump, so its own clean-up would leave them.
        tables = ", ".join(map(site.ops.quote_name, _own_tables()))
        drop = [f"--command=DROP TABLE {tables} CASCADE"] if tables else []
        strict = ("--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1")
        archives.run_client("psql", *strict, *drop, f"--file={path.with_suffix('.sql')}")
        return
    with databases.opened(path) as backup:
        if site.vendor == "sqlite":
            databases.copy_file(backup, site)
        else:
            migrate()
            with up_to_date_copy(backup) as copy:
                copy_rows(copy, site)
