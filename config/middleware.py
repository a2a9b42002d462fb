"""The guards that every request passes."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse

from config import errors
from config.core.refusals import TooMany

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
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """The page for a failure that goes away by waiting."""
        if isinstance(error, TooMany):
            return errors.too_many(request, error)
        if isinstance(error, OperationalError | InterfaceError | InternalError):
            logger.error("The database is away, locked or full: %s", error)
            return errors.unavailable(request)
        return None
