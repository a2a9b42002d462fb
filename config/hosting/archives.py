"""The backup file: a tar of the database, the secret key and their checksums."""

import hashlib
import os
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils import timezone

from config.environment import DATABASE_FILE, KEY_FILE, sync_folder
from config.hosting import databases, dumps

DUMP_FILE = "gamers.dump"  # what Recreo 2.0 and earlier had pg_dump write
_ROWS_FILE = "gamers.sql"
_SUMS_FILE = "SHA256SUMS"
UNFINISHED = "unfinished-backup-"
_DATABASES = (DATABASE_FILE, _ROWS_FILE, DUMP_FILE)


class Unusable(CommandError):
    """A file is no whole backup."""


def write(target: Path, database: BaseDatabaseWrapper | None = None) -> None:
    """Back the site up. It is built aside and moved into place, so a file by this name is whole."""
    with TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as scratch:
        pack(Path(scratch), database).replace(target)
    sync_folder(target.parent)


def keep(kind: str, database: BaseDatabaseWrapper | None = None, ending: str = ".tar") -> Path:
    """Back the site up into the data folder, before something that changes it all."""
    target = Path(f"{kept_path(kind)}{ending}")
    write(target, database)
    return target


def kept_path(kind: str) -> Path:
    """A new name among the copies in the data folder. Those of a kind sort by age."""
    return copies_folder() / f"{kind}-{timezone.now():%Y%m%d-%H%M%S-%f}"


def copies_folder() -> Path:
    """Where the data folder keeps its copies, made on first use."""
    folder: Path = settings.DATA_DIR / "copies"
    folder.mkdir(exist_ok=True)
    return folder


def pack(folder: Path, database: BaseDatabaseWrapper | None = None) -> Path:
    """Make the archive in a scratch folder, by default of the site's own database."""
    is_sqlite = (database or connection).vendor == "sqlite"
    copy = copy_sqlite(folder, database) if is_sqlite else dumps.write(folder / _ROWS_FILE)
    # The key signs the cookies by which visitors own their games.
    key = folder / KEY_FILE
    key.write_text(f"{settings.SECRET_KEY}\n")
    (sums := folder / _SUMS_FILE).write_bytes(_sums(folder))
    archive = folder / "backup.tar"
    archive.touch(mode=0o600)
    with archive.open("wb") as file:
        # Every byte of this format's headers has a checksum. The sums go first, so that a file
        # cannot lose them and pass for an older Recreo's, which has none.
        with tarfile.open(fileobj=file, mode="w", format=tarfile.GNU_FORMAT) as tar:
            for path in (sums, copy, key):
                path.chmod(0o600)
                tar.add(path, path.name)
        file.flush()
        os.fsync(file.fileno())
    return archive


def _sums(folder: Path) -> bytes:
    """The checksums of a backup's files, as `sha256sum` prints them."""
    lines = []
    for name in (*_DATABASES, KEY_FILE):
        if (folder / name).exists():
            with (folder / name).open("rb") as file:
                lines.append(f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {name}\n")
    return "".join(lines).encode()


def unpack(archive: Path, folder: Path) -> tuple[Path, str]:
    """A backup's database, as a file in a scratch folder, and its key."""
    try:
        _extract(archive, folder)
    except Exception as error:  # each kind of compression has errors of its own
        if getattr(error, "errno", None):
            raise  # the disk's fault, and not the file's
        raise unusable(archive, str(error).partition("\n")[0]) from None
    if (sums := folder / _SUMS_FILE).exists() and sums.read_bytes() != _sums(folder):
        raise unusable(archive, "it is damaged: its checksums do not match")
    found = [path for name in _DATABASES if (path := folder / name).exists()]
    key = (
        (folder / KEY_FILE).read_text(errors="replace").strip()
        if (folder / KEY_FILE).exists()
        else ""
    )
    if not (found and key):
        raise unusable(archive, "it lacks the database or the secret key")
    return found[0], key


def _extract(archive: Path, folder: Path) -> None:
    """Write out the files that a backup may hold, and no others."""
    with tarfile.open(archive) as tar:
        for member in tar:
            name = member.name.removeprefix("./")
            if name in {*_DATABASES, KEY_FILE, _SUMS_FILE} and member.isfile():
                with tar.extractfile(member) as source, (folder / name).open("wb") as target:  # type: ignore[union-attr]
                    shutil.copyfileobj(source, target)
        # gzip compares its own checksum only at the very end, which tar stops short of.
        while tar.fileobj and tar.fileobj.read(tarfile.RECORDSIZE):
            pass


def unusable(archive: Path, why: str) -> Unusable:
    """The error for a file that is truncated, damaged or something else."""
    return Unusable(
        f"{archive} is not a whole backup of Recreo ({why}). Nothing was changed: try another."
    )


def copy_sqlite(folder: Path, database: BaseDatabaseWrapper | None = None) -> Path:
    """Copy the database as of one moment, without holding up its writers."""
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as copy:
        databases.copy_pages(database or connections[DEFAULT_DB_ALIAS], copy)
    return folder / DATABASE_FILE
