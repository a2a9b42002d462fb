"""The guards that every request passes."""

import logging
import time
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import Error, connection
from django.http import Http404, HttpRequest, HttpResponse

from config import errors, lanes
from config.core.deletions import lost_its_game
from config.core.refusals import TooMany
from config.core.thinking import Busy
from config.locks import limit_wait

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    """Allow only this site's own files: no inline script, inline style or eval."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debug pages are made of inline styles. A partial falls under its page's policy.
        is_debug_page = settings.DEBUG and response.status_code in {404, 500}
        if not (is_debug_page or "HX-Request" in request.headers):
            response["Content-Security-Policy"] = POLICY
        return response

    return middleware


class GuardMiddleware:
    """Answers requests that are too large or too many, and those that the database fails."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return errors.too_large(request)
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("PostgreSQL cannot look up text that holds a NUL")
        if why := request.META.get(lanes.TURNED_AWAY):
            return errors.busy(request) if why == "busy" else errors.unavailable(request)
        if deadline := request.META.get(lanes.DEADLINE):
            try:
                limit_wait(connection, deadline - time.monotonic())
            except Error as error:
                return errors.database_failed(request, error)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """The page for a failure that goes away by waiting, or that a deletion explains."""
        if isinstance(error, TooMany):
            return errors.too_many(request, error)
        if isinstance(error, Busy):
            return errors.busy(request)
        if errors.is_outage(error):
            return errors.database_failed(request, error)
        if not isinstance(error, Http404) and lost_its_game(request):
            logger.info("A game was deleted under %s, which met %r", request.path, error)
            return errors.not_found(request, error)
        return None
