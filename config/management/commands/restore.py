"""`restore`: put a backup in place of the site."""

import shutil
import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections

from config import environment
from config.management import archives, databases, restoring
from config.management.asking import add_noinput, agrees, path_of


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
            backup = restoring.read(archive, database)
            _check_key(archive, key)
            databases.check_unused()
            is_damaged = _is_damaged()
            site = connections[DEFAULT_DB_ALIAS]
            had = set() if is_damaged else databases.applied(site)
            if not databases.is_ours(had):
                databases.check_known(had, f"The database {site.settings_dict['NAME']}")
            has_games = is_damaged or databases.has_games(site)
            question = "The site holds games. Type 'yes' to replace them with the backup's: "
            if interactive and has_games and not agrees(question):
                self.stdout.write("Nothing was changed.")
                return
            if is_damaged or had or (site.vendor == "sqlite" and site.introspection.table_names()):
                kept = _set_aside() if is_damaged else archives.keep("replaced")
                self.stdout.write(f"What it replaces is kept in {kept}")
            backup.replace(site)
            environment.keep_key(settings.DATA_DIR / environment.KEY_FILE, key)
            databases.checkpoint()
        self.stdout.write(f"Restored {archive}. You can start the server.")


def _check_key(archive: Path, key: str) -> None:
    """Refuse a backup whose key this site would not use."""
    if environment.text("RECREO_SECRET_KEY", key) != key:
        raise CommandError(
            "RECREO_SECRET_KEY is not the backup's key, so players would lose their games. "
            f"Unset it, or set it to what `tar -xOf {archive} secret_key` prints."
        )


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
