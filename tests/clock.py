"""A clock that tests can move, for everything that asks Django the time."""

from datetime import datetime, timedelta
from unittest.mock import patch

from django.utils import timezone


class Clock:
    """While it is entered, it begins at nine on a Monday morning."""

    def __enter__(self):
        clock = self

        class Shifted(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.now(tz) + clock.offset

        self.set(2026, 3, 23, 9)
        self._patch = patch("django.utils.timezone.datetime", Shifted)
        self._patch.start()
        return self

    def __exit__(self, *error):
        self._patch.stop()

    def set(self, *moment):
        self.offset = timezone.make_aware(datetime(*moment)) - datetime.now().astimezone()

    def wait(self, **time):
        self.offset += timedelta(**time)
