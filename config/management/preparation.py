"""What must be in place before the first request: the tables and the static files."""

import hashlib
import shutil
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

from config.storage import StaticFiles

MIGRATION_LOCK = 0x7265_6372_656F  # any number that other programs won't choose


def prepare() -> None:
    """Bring the database and the static files up to date, one starting server at a time."""
    with FileLock(settings.DATA_DIR / "start.lock"):
        migrate()
    collect_static(settings.STATIC_ROOT)


def migrate() -> None:
    """Apply migrations. Servers that share a PostgreSQL share no folder, so they queue there."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()


def collect_static(folder: Path) -> None:
    """Hash and compress the static files, unless that was done for these very files."""
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(
            finder.list(StaticFiles.ignore_patterns), key=lambda found: found[0]
        ):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = folder / f".{digest.hexdigest()}"
    with FileLock(folder.with_suffix(".lock")):
        if not stamp.exists():
            shutil.rmtree(folder, ignore_errors=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.touch()
