"""Time in which the server was down or asleep counts against nobody.

A running server notes the time in a file. Whichever process first finds that note old gives the
gap back to every clock that was running, and no request is served before it has.
"""

import time
from contextlib import suppress
from datetime import datetime, timedelta
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.signals import request_started
from django.db import Error, connection, transaction
from django.utils import timezone
from filelock import FileLock

from config.core.apps import game_models

_PACE_SECONDS = 1
_SHORTEST_GAP = timedelta(seconds=3)


class Heartbeat:
    """One process's part in keeping the note, which all the workers share."""

    def __init__(self) -> None:
        self._path = settings.DATA_DIR / "heartbeat"
        self._latest: datetime | None = None

    def start(self) -> None:
        """Beat from now on. A request can arrive before the first beat after a sleep."""
        request_started.connect(self.catch_up, weak=False)
        Thread(target=self._keep_beating, name="heartbeat", daemon=True).start()

    def catch_up(self, **signal: Any) -> None:
        """Beat at once, unless this process has just done so."""
        if not self._latest or timezone.now() - self._latest > _SHORTEST_GAP:
            self.beat()

    def beat(self) -> None:
        """Give back any gap, and note the time. If the database fails, the gap stays owed."""
        with suppress(Error, OSError), FileLock(self._path.with_suffix(".lock")):
            now = timezone.now()
            since = max(filter(None, (self._noted(), self._latest)), default=now)
            if now - since > _SHORTEST_GAP:
                _give_back(since, now)
            self._latest = now
            draft = self._path.with_suffix(".new")
            draft.write_text(now.isoformat())
            draft.replace(self._path)

    def _noted(self) -> datetime | None:
        """The time of any process's last beat, if there has been one."""
        try:
            return datetime.fromisoformat(self._path.read_text())
        except (FileNotFoundError, ValueError):
            return None

    def _keep_beating(self) -> None:
        """Beat until the process ends."""
        while True:
            self.beat()
            connection.close()
            time.sleep(_PACE_SECONDS)


@transaction.atomic
def _give_back(since: datetime, until: datetime) -> None:
    """Put every game's clocks later. Rooms are locked before their games."""
    for model in sorted(game_models(), key=lambda model: not model.holds_games):
        model.give_back(since, until)
