"""The link that makes a browser the owner, and the guard of all that is hers."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from config.computer import owner
from config.computer.server import Server
from config.core.replies import error_reply
from config.core.visitors import Request

View = Callable[..., HttpResponse]

_PREFETCH_HEADERS = ("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz")


def for_owner(view: View) -> View:
    """Answer 403 to any browser but the owner's."""

    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponse:
        return view(request, **arguments) if owner.is_owner(request.COOKIES) else _refuse(request)

    return never_cache(guarded)


def needs_open(view: View) -> View:
    """Give a view the server that `open` started. One that `serve` started cannot be steered."""

    @wraps(view)
    def steered(request: Request) -> HttpResponse:
        if Server.running:
            return view(request, Server.running)
        text = _("Recreo funciona ahora como servidor, y esto no se puede hacer desde aquí.")
        return error_reply(request, 409, _("Aquí no se puede pasar"), text)

    return steered


@require_GET
@never_cache
def enter(request: Request, token: str) -> HttpResponse:
    """Spend the link, unless what asks is only looking ahead, or would not keep the cookie."""
    if any(name in request.headers for name in _PREFETCH_HEADERS):
        return _refuse(request)
    if settings.PLAYERS_COOKIE_NAME not in request.COOKIES:
        # Any reply brings that cookie, so a browser comes back with it.
        return _refuse(request) if request.GET else redirect(f"{request.path}?de-nuevo")
    if not (owner.use_link(token) or owner.is_owner(request.COOKIES)):
        return _refuse(request)
    owner.admit(response := redirect("computer:page"))
    return response


def _refuse(request: Request) -> HttpResponse:
    """403, with the way in."""
    text = _(
        "Esta página es de quien abre Recreo en su ordenador. Si eres tú, abre Recreo otra vez: "
        "te traerá aquí con un enlace nuevo. El navegador debe aceptar cookies."
    )
    return error_reply(request, 403, _("Aquí no se puede pasar"), text)
