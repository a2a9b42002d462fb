"""`backup`: one consistent copy of the site, taken while people play."""

import os
import sqlite3
import subprocess
import tarfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error, connection

from config.environment import DATABASE_FILE, KEY_FILE

DUMP_FILE = "gamers.dump"


class Command(BaseCommand):
    help = "Write the database and the secret key to a tar file. docs/hosting.md has the restore."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the file to write, which must not exist yet")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        target = Path(file).expanduser()
        if target.exists():
            raise CommandError(f"{target} already exists. Choose another name.")
        if not target.parent.is_dir():
            raise CommandError(f"There is no folder {target.parent}.")
        try:
            if "django_migrations" not in connection.introspection.table_names():
                raise CommandError(f"{connection.settings_dict['NAME']} holds no site to back up.")
            # Built aside and moved into place, so that a file by this name is always whole.
            with TemporaryDirectory(dir=target.parent) as scratch:
                pack(Path(scratch)).replace(target)
        except (OSError, Error, sqlite3.Error) as error:
            raise CommandError(f"The backup failed: {error}") from None
        self.stdout.write(f"Wrote {target}. It holds the secret key: keep it private.")


def pack(folder: Path) -> Path:
    """Make the archive in a scratch folder."""
    database = copy_sqlite(folder) if connection.vendor == "sqlite" else dump_postgresql(folder)
    # The key signs the cookies by which visitors own their games.
    key = folder / KEY_FILE
    key.write_text(f"{settings.SECRET_KEY}\n")
    archive = folder / "backup.tar"
    archive.touch(mode=0o600)
    with tarfile.open(archive, "w") as tar:
        for path in (database, key):
            path.chmod(0o600)
            tar.add(path, path.name)
    return archive


def copy_sqlite(folder: Path) -> Path:
    """Copy the database as of one moment, without holding up its writers."""
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as copy:
        connection.connection.backup(copy)
    return folder / DATABASE_FILE


def dump_postgresql(folder: Path) -> Path:
    """Have pg_dump copy the database as of one moment."""
    config = connection.settings_dict
    given = {"PGDATABASE": config["NAME"], "PGSSLMODE": config["OPTIONS"].get("sslmode")}
    given |= {f"PG{name}": config[name] for name in ("HOST", "PORT", "USER", "PASSWORD")}
    result = subprocess.run(
        ["pg_dump", "--format=custom", f"--file={folder / DUMP_FILE}"],
        env=os.environ | {name: str(value) for name, value in given.items() if value},
        capture_output=True,
        text=True,
    )
    if result.returncode:
        raise CommandError(f"pg_dump failed: {result.stderr.strip()}")
    return folder / DUMP_FILE
