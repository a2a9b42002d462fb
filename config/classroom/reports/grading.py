"""Grades each game once, after its round, where no request waits for it.

What is still to do is whichever scored entries lack their `reasoning`, so a crash loses nothing.
"""

import logging
import time
from concurrent.futures import CancelledError
from datetime import timedelta
from math import inf
from threading import Lock, Thread
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import Error, connection
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone
from filelock import FileLock

from config.classroom.models import Classroom, Entry, Round
from config.classroom.models.rounds import round_closed
from config.core.models import if_writable
from config.server.thinking import Busy, helper

_logger = logging.getLogger(__name__)

LOCK_FILE = "grading.lock"  # in the data folder, held while games are graded
_REST_SECONDS = 1  # a round's pupils get their points first, and a failure gets time to pass
_IN_PLACE_SECONDS = 10
_QUIET_SECONDS = 600  # between two entries in the log for one kind of failure
_RECENT = timedelta(days=1)
_UNGRADED = Entry.objects.filter(reasoning__isnull=True, points__isnull=False)


def _grade(rooms: Q, until: float = inf) -> None:
    """Grade these rooms' games, the latest round first, and tell their projectors."""
    waiting = Round.objects.filter(rooms, pk__in=_UNGRADED.values("round"))
    for round in waiting.select_related("room").order_by("-started_at"):
        for entry in _UNGRADED.filter(round=round, lead=None):
            if time.monotonic() > until:
                return
            team = _UNGRADED.filter(Q(pk=entry.pk) | Q(lead=entry), round=round)
            team.update(reasoning=round.activity.grade(entry))
        if round.activity.slips or round.activity.slide_partial:  # or its wall has nothing to add
            round.room.refresh_pages("host_version")


class _Grader:
    """A thread that lives while there is work, and spends it waiting for the helper process."""

    def __init__(self) -> None:
        self._waiting: list[Q] = []
        self._lock = Lock()
        self._logged_at: dict[type[Exception], float] = {}

    def ask(self, rooms: Q) -> None:
        """Have these rooms graded."""
        with self._lock:
            if not self._waiting:
                Thread(target=self._work, name="grader", daemon=True).start()
            # The first is in hand, and may have read its rounds already.
            if rooms not in self._waiting[1:]:
                self._waiting.append(rooms)

    def _work(self) -> None:
        """Empty the queue."""
        while True:
            time.sleep(_REST_SECONDS)
            is_done = self._attempt(self._waiting[0])
            with self._lock:
                del self._waiting[:is_done]
                if not self._waiting:
                    return

    def _attempt(self, rooms: Q) -> bool:
        """Grade, one worker at a time so that none repeats another's games. False to try again."""
        try:
            with FileLock(settings.DATA_DIR / LOCK_FILE):
                _grade(rooms)
        except (Busy, CancelledError, Error, OSError, RuntimeError) as error:
            if helper.is_wanted:  # or the server is only stopping
                self._log(error, "A round could not be graded yet. Trying again until it can")
            return False
        except Exception as error:
            self._log(error, "A round could not be graded")
        finally:
            connection.close()
        return True

    def _log(self, error: Exception, message: str) -> None:
        """Log a failure, unless one of its kind was logged lately."""
        if time.monotonic() - self._logged_at.get(type(error), -inf) >= _QUIET_SECONDS:
            self._logged_at[type(error)] = time.monotonic()
            _logger.error(message, exc_info=error)


_grader = _Grader()


def resume() -> None:
    """As the server starts, take up what it may have been grading when it stopped."""
    _grader.ask(Q(closed_at__gt=timezone.now() - _RECENT))


@receiver(round_closed)
def _after_a_round(room_id: UUID, **signal: Any) -> None:
    """Grade a room whose round has closed."""
    if helper.is_wanted:
        _grader.ask(Q(room=room_id))


def look_at(room: Classroom) -> bool:
    """See that a room's games get graded, and say whether any is still waiting.

    Under `runserver` or plain WSGI there is no helper, so the request does some of it.
    """
    waiting = _UNGRADED.filter(round__room=room)
    if not waiting.exists():
        return False
    if helper.is_wanted:
        _grader.ask(Q(room=room.pk))
        return True
    with if_writable():
        _grade(Q(room=room.pk), time.monotonic() + _IN_PLACE_SECONDS)
    return waiting.exists()
