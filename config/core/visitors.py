"""A visitor is a random id in a signed cookie. It appears in no page or address."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID, uuid4

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails

Visitor = UUID

COOKIE = "visitor"
LIFETIME = timedelta(days=400)  # the most that browsers allow


class Request(HttpRequest):
    """A request as the games' views get it, after the middleware."""

    visitor: Visitor
    htmx: HtmxDetails


Handler = Callable[[Request], HttpResponse]


def visitor_middleware(get_response: Handler) -> Handler:
    """Give every request its visitor, and keep the cookie alive."""

    def middleware(request: Request) -> HttpResponse:
        known = request.get_signed_cookie(COOKIE, default=None)
        request.visitor = UUID(known) if known else uuid4()
        response = get_response(request)
        # Browsers fetch a manifest, or post from another site, without their cookies. A new
        # cookie on those replies would replace the one that holds the visitor's games.
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and response.status_code < 400 and not (known and request.htmx):
            response.set_signed_cookie(
                COOKIE,
                request.visitor.hex,
                max_age=LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware
