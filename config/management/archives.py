"""The backup file: a tar of the database and the secret key."""

import os
import shutil
import sqlite3
import subprocess
import tarfile
import zlib
from contextlib import closing
from gzip import BadGzipFile
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils import timezone

from config.environment import DATABASE_FILE, KEY_FILE

DUMP_FILE = "gamers.dump"
# What Django adds to a connection's parameters for psycopg, and libpq does not know.
_NOT_LIBPQ = {"context", "cursor_factory", "prepare_threshold"}


def write(target: Path, database: BaseDatabaseWrapper | None = None) -> None:
    """Back the site up. It is built aside and moved into place, so a file by this name is whole."""
    with TemporaryDirectory(dir=target.parent) as scratch:
        pack(Path(scratch), database).replace(target)


def keep(kind: str, database: BaseDatabaseWrapper | None = None) -> Path:
    """Back the site up into the data folder, before something that changes it all."""
    target = kept_path(kind).with_suffix(".tar")
    write(target, database)
    return target


def kept_path(kind: str) -> Path:
    """A new name among the copies in the data folder. Those of a kind sort by age."""
    folder: Path = settings.DATA_DIR / "copies"
    folder.mkdir(exist_ok=True)
    return folder / f"{kind}-{timezone.now():%Y%m%d-%H%M%S-%f}"


def pack(folder: Path, database: BaseDatabaseWrapper | None = None) -> Path:
    """Make the archive in a scratch folder, by default of the site's own database."""
    is_sqlite = (database or connection).vendor == "sqlite"
    copy = copy_sqlite(folder, database) if is_sqlite else dump_postgresql(folder)
    # The key signs the cookies by which visitors own their games.
    key = folder / KEY_FILE
    key.write_text(f"{settings.SECRET_KEY}\n")
    archive = folder / "backup.tar"
    archive.touch(mode=0o600)
    with archive.open("wb") as file:
        with tarfile.open(fileobj=file, mode="w") as tar:
            for path in (copy, key):
                path.chmod(0o600)
                tar.add(path, path.name)
        file.flush()
        os.fsync(file.fileno())
    return archive


def unpack(archive: Path, folder: Path) -> tuple[Path, str]:
    """A backup's database, as a file in a scratch folder, and its key."""
    try:
        with tarfile.open(archive) as tar:
            for member in tar:
                name = member.name.removeprefix("./")
                if name in {DATABASE_FILE, DUMP_FILE, KEY_FILE} and member.isfile():
                    with tar.extractfile(member) as source, (folder / name).open("wb") as target:  # type: ignore[union-attr]
                        shutil.copyfileobj(source, target)
    except (tarfile.TarError, EOFError, BadGzipFile, zlib.error) as error:
        raise unusable(archive, str(error).partition("\n")[0]) from None
    found = [path for name in (DATABASE_FILE, DUMP_FILE) if (path := folder / name).exists()]
    key = (
        (folder / KEY_FILE).read_text(errors="replace").strip()
        if (folder / KEY_FILE).exists()
        else ""
    )
    if not (found and key):
        raise unusable(archive, "it lacks the database or the secret key")
    return found[0], key


def unusable(archive: Path, why: str) -> CommandError:
    """The error for a file that is truncated, damaged or something else."""
    return CommandError(
        f"{archive} is not a whole backup of Recreo ({why}). Nothing was changed: try another."
    )


def copy_sqlite(folder: Path, database: BaseDatabaseWrapper | None = None) -> Path:
    """Copy the database as of one moment, without holding up its writers."""
    source = database or connection
    source.ensure_connection()
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as copy:
        source.connection.backup(copy)
    return folder / DATABASE_FILE


def dump_postgresql(folder: Path) -> Path:
    """Have pg_dump copy the database as of one moment."""
    run_client("pg_dump", "--format=custom", f"--file={folder / DUMP_FILE}")
    return folder / DUMP_FILE


def run_client(program: str, *options: str, connects: bool = True) -> str:
    """What one of PostgreSQL's programs prints, given the very connection that the site has."""
    from psycopg.conninfo import make_conninfo

    given = {k: v for k, v in connection.get_connection_params().items() if k not in _NOT_LIBPQ}
    # Anyone on the machine can read a command line.
    secret = {"PGPASSWORD": given.pop("password")} if "password" in given else {}
    if not shutil.which(program):
        raise CommandError(f"There is no {program} here. Install PostgreSQL's client programs.")
    command = [program, *([f"--dbname={make_conninfo(**given)}"] if connects else []), *options]
    result = subprocess.run(
        command, env=os.environ | secret, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode:
        said = " ".join(result.stderr.split())
        raise CommandError(f"{program} failed ({said}). Mend that, and try again.")
    return result.stdout
