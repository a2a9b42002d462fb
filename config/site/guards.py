"""The guards that every request passes."""

import logging
import time
from collections.abc import Callable

import regex
from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import Error, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from config.core.deletions import lost_its_game
from config.core.names import INVISIBLE
from config.core.refusals import TooMany
from config.core.replies import error_reply
from config.server import lanes
from config.server.bridge import LARGEST_BODY
from config.server.locks import limit_wait
from config.server.thinking import Busy
from config.site import errors

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)
MOST_ACCENTS = 200  # on one letter
_ACCENTS = regex.compile(r"[\p{Mark}\uff9e\uff9f]+")  # those two normalise to marks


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
    """Answers requests that are too large, too many or from outside, or that the database fails."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        largest = request.META.get(LARGEST_BODY, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        if length.isdecimal() and int(length) > largest:
            return errors.too_large(request)
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("PostgreSQL cannot look up text that holds a NUL")
        if _piles_up_accents(request):
            return errors.too_large(request)
        if request.META.get(lanes.TURNED_AWAY):
            return errors.busy(request)
        if deadline := request.META.get(lanes.DEADLINE):
            try:
                limit_wait(connection, deadline - time.monotonic())
            except Error as error:
                return errors.database_failed(request, error)
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        """Keep the admin, and so its password, off a network that has no public address."""
        is_admin = request.resolver_match and request.resolver_match.app_name == "admin"
        if is_admin and not (settings.PUBLIC_URL or _is_from_this_computer(request)):
            text = _(
                "La administración solo se abre en el ordenador que aloja Recreo, con la "
                "dirección localhost."
            )
            return error_reply(request, 403, _("Aquí no se puede pasar"), text)
        return None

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


def _piles_up_accents(request: HttpRequest) -> bool:
    """Whether any text has a run of marks, which Unicode normalises in quadratic time."""
    sent = [*request.GET.lists(), *request.POST.lists()]
    texts = [request.path, *(text for _name, values in sent for text in values)]
    return any(
        len(run) > MOST_ACCENTS
        for text in texts
        if not text.isascii()
        # Names and codes lose these before they are normalised, which joins their runs.
        for run in _ACCENTS.findall(INVISIBLE.sub("", "".join(text.split())))
    )


def _is_from_this_computer(request: HttpRequest) -> bool:
    """Whether a request came by loopback, and not from a proxy that speaks for someone else."""
    address = request.META.get("REMOTE_ADDR", "").removeprefix("::ffff:")
    is_relayed = any(name in request.headers for name in ("Forwarded", "X-Forwarded-For"))
    return (address == "::1" or address.startswith("127.")) and not is_relayed
