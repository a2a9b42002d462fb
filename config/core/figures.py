"""Numbers as pages show them."""

from datetime import datetime
from math import ceil

from django.utils import timezone


def percent(part: int, whole: int) -> int:
    """A share that is 0 only for none, and 100 only for all."""
    if part in (0, whole):
        return 100 if part else 0
    return min(max(round(100 * part / whole), 1), 99)


def seconds_until(moment: datetime) -> int:
    """What a countdown starts from. Pages get this and no time of day, since phones' clocks err."""
    return max(ceil((moment - timezone.now()).total_seconds()), 0)


def clock(seconds: float) -> str:
    """A length of time as minutes and seconds."""
    return "{}:{:02}".format(*divmod(max(int(seconds), 0), 60))
