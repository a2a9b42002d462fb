"""The copies in the data folder, and putting one in place of a site that is running."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.utils.translation import gettext as _
from filelock import FileLock

from config.classroom.reports import grading
from config.hosting import archives, daily, databases, preparation, restoring


class Copy(NamedTuple):
    """One file among the copies."""

    path: Path
    made_at: datetime
    size: int

    @classmethod
    def at(cls, path: Path) -> "Copy":
        """The copy in a file."""
        facts = path.stat()
        return cls(path, datetime.fromtimestamp(facts.st_mtime, UTC), facts.st_size)

    @property
    def reason(self) -> str:
        """Why it was made."""
        reasons = {
            "daily": _("Copia del día"),
            "replaced": _("Lo que había antes de recuperar una copia"),
            "before": _("Antes de actualizar Recreo"),
        }
        return reasons.get(self.path.name.partition("-")[0], self.path.name)


def kept() -> list[Copy]:
    """Them all, the latest first."""
    found = []
    for path in settings.DATA_DIR.glob("copies/*.tar"):
        with suppress(FileNotFoundError):  # it has just made way for today's
            found.append(Copy.at(path))
    return sorted(found, key=lambda copy: copy.made_at, reverse=True)


def named(name: str) -> Copy | None:
    """The copy of that name, if it is still kept."""
    return next((copy for copy in kept() if copy.path.name == name), None)


def restores() -> int:
    """A number that every restore raises, by which a form that is sent twice acts once."""
    return sum(copy.path.name.startswith("replaced-") for copy in kept())


def fresh() -> bytes:
    """A copy of the site as it stands."""
    databases.check_sound(connection)
    with (
        databases.start_lock(),
        TemporaryDirectory(prefix=archives.UNFINISHED, dir=archives.copies_folder()) as scratch,
    ):
        return archives.pack(Path(scratch)).read_bytes()


def restore(archive: Path) -> None:
    """Do as the command does, and then as a start would. No other request may be under way."""
    if databases.is_damaged(connection):
        # Its file would have to be replaced, under the connections that have it open.
        raise CommandError(_("Los datos están dañados: apaga Recreo y ábrelo otra vez."))
    with (
        databases.start_lock(),
        FileLock(settings.DATA_DIR / grading.LOCK_FILE),
        databases.from_within(),
    ):
        restoring.restore(archive, may_replace_games=lambda: True)
        cache.clear()
        ContentType.objects.clear_cache()
        # She has the copy itself. Keeping it again would push out her own upgrade's.
        if databases.is_behind(site := connections[DEFAULT_DB_ALIAS]):
            preparation.apply_migrations(site)
    grading.resume()


def mend() -> Copy | None:
    """Before a start: put the latest sound daily copy in place of a damaged site, which is kept."""
    if databases.is_damaged(connection):
        for path in reversed(daily.copies()):
            with suppress(archives.Unusable):
                restoring.restore(path, may_replace_games=lambda: True)
                return Copy.at(path)
    return None
