"""Rate limits for each address, counted in each process."""

from threading import Lock, Timer

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from config.core.refusals import TooMany

MEMORY_SECONDS = 60

limiter = FixedWindowRateLimiter(MemoryStorage())
_is_remembering = Lock()


def _hit(rate: RateLimitItemPerMinute, kind: str, request: HttpRequest) -> bool:
    """Count against an address, and see that it is forgotten: the library waits for a later hit."""
    if _is_remembering.acquire(blocking=False):
        timer = Timer(MEMORY_SECONDS, _forget)
        timer.daemon = True
        timer.start()
    return limiter.hit(rate, kind, request.META["REMOTE_ADDR"])


def _forget() -> None:
    """Forget every address."""
    _is_remembering.release()
    limiter.storage = MemoryStorage()


def count_new_game(request: HttpRequest) -> None:
    """Count a new game against its address, or raise `TooMany`."""
    rate = RateLimitItemPerMinute(settings.NEW_GAMES_PER_MINUTE)
    if rate.amount and not _hit(rate, "games", request):
        raise TooMany(_("Se han creado demasiadas partidas desde aquí. Espera un minuto."))


def wrong_code_rate() -> RateLimitItemPerMinute:
    """A quarter as many wrong codes as new games."""
    return RateLimitItemPerMinute(-(-settings.NEW_GAMES_PER_MINUTE // 4))


def check_codes(request: HttpRequest) -> None:
    """Raise `TooMany` if the address has typed too many wrong codes to be told of a right one."""
    rate = wrong_code_rate()
    if rate.amount and not limiter.test(rate, "codes", request.META["REMOTE_ADDR"]):
        raise TooMany(_("Se han probado demasiados códigos desde aquí. Espera un minuto."))


def count_wrong_code(request: HttpRequest) -> None:
    """Count a wrong code against its address."""
    if (rate := wrong_code_rate()).amount:
        _hit(rate, "codes", request)
