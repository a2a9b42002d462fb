"""Asks the database what has changed, as cheaply as it can. It runs on the watcher's thread."""

from datetime import timedelta
from uuid import UUID

from django.db import Error, connection
from django.utils import timezone

from config.server.live.topics import Source

# How late a change may be committed, or another server's clock may run, and still be seen at once.
SLACK = timedelta(seconds=1)


class Reader:
    """Remembers when it last looked."""

    def __init__(self) -> None:
        self.looked_at = timezone.now()
        self.data_version: int | None = None

    def read(self, wanted: dict[Source, list[UUID]]) -> tuple[bool, dict[Source, dict[UUID, int]]]:
        """Whether anything may have changed, and the wanted and the changed games' versions."""
        now = timezone.now()
        try:
            changed = self.may_have_changed()
            found = {
                source: (source.versions_since(self.looked_at - SLACK) if changed else {})
                | (source.versions(ids) if ids else {})
                for source, ids in wanted.items()
            }
        except Error:
            connection.close()
            self.data_version = None
            raise
        self.looked_at = now
        return changed, found

    def may_have_changed(self) -> bool:
        """Whether anyone has written since the last look. Only SQLite can say no."""
        if connection.vendor != "sqlite":
            return True
        before = self.data_version
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA data_version")
            self.data_version = cursor.fetchone()[0]
        return self.data_version != before
