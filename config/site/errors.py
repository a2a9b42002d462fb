"""What people see when a request cannot be served: a page, or a notice over the open one."""

import logging

from django.core.exceptions import DisallowedHost
from django.db import DatabaseError, InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from config.core.apps import game_apps, installed_games
from config.core.refusals import TooMany
from config.core.replies import error_reply
from config.site.addresses import nearest_path

logger = logging.getLogger(__name__)


def typed(request: HttpRequest) -> list[tuple[str, str]]:
    """The fields of a failed action, so that a page without JavaScript can send them again."""
    if request.resolver_match and request.resolver_match.app_name == "admin":
        return []
    return list(request.POST.dict().items())


def referrer(request: HttpRequest) -> str:
    """The page of this site from which a request came, or else the home page."""
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else "/"


def _unknown_address(address: str) -> str:
    """Log an address that the site does not know as its own, and give the page's words for it."""
    logger.warning(
        "Refused a request made at %.200r. If that is this site, set RECREO_URL to it.", address
    )
    return _("Recreo no conoce esta dirección. Quien lo aloja debe indicarla en RECREO_URL.")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """400, which a host meets when the site is reached by a name that it doesn't know."""
    if isinstance(exception, DisallowedHost):
        text = _unknown_address(request.headers.get("Host", ""))
    else:
        text = _("El navegador ha enviado algo que no entendemos.")
    return error_reply(request, 400, _("Petición no válida"), text)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    """403."""
    return error_reply(request, 403, _("Aquí no se puede pasar"), _("No tienes permiso para esto."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """403 for a form whose token has lapsed, a browser that keeps no cookies, or a wrong origin."""
    if reason.startswith("Origin checking failed"):
        text = _unknown_address(request.headers["Origin"])
        return error_reply(request, 403, _("Petición no válida"), text)
    return error_reply(
        request,
        403,
        _("La página había caducado"),
        _("Recárgala y repite lo último. Para jugar, el navegador debe aceptar cookies."),
        reload=referrer(request),
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """404, with the offer of a new game."""
    if (
        not request.resolver_match
        and request.method == "GET"
        and (path := nearest_path(request.path))
    ):
        return redirect(path)
    app = request.resolver_match.app_name if request.resolver_match else None
    if games := [game for game in game_apps() if game.label == app]:
        title, text = _("Esta partida ya no existe"), _("Se ha borrado, o el enlace está mal.")
    else:
        title, text = _("Esta página no existe"), _("Puede que el enlace esté mal copiado.")
    return error_reply(request, 404, title, text, games=games or installed_games())


def too_large(request: HttpRequest) -> HttpResponse:
    """413."""
    return error_reply(
        request, 413, _("Demasiado largo"), _("Acorta lo escrito y vuelve a enviarlo.")
    )


def too_many(request: HttpRequest, refusal: TooMany) -> HttpResponse:
    """429."""
    response = error_reply(request, 429, _("Un momento"), refusal.message, typed=typed(request))
    response["Retry-After"] = 60
    return response


def locked_out(request: HttpRequest, *attempt: object) -> HttpResponse:
    """429 after repeated wrong admin passwords."""
    text = _("Demasiadas contraseñas incorrectas. Vuelve a intentarlo dentro de 15 minutos.")
    return error_reply(request, 429, _("Acceso bloqueado"), text)


def server_error(request: HttpRequest) -> HttpResponse:
    """500."""
    text = _("El fallo es nuestro. Tus partidas siguen guardadas: vuelve a intentarlo.")
    return error_reply(request, 500, _("Algo se ha roto"), text)


def unavailable(request: HttpRequest) -> HttpResponse:
    """503 while the database is away, locked or full."""
    text = _("Ahora no podemos leer ni guardar partidas. Inténtalo de nuevo en un momento.")
    response = error_reply(
        request, 503, _("La base de datos no responde"), text, typed=typed(request)
    )
    response["Retry-After"] = 5
    return response


def is_outage(error: BaseException) -> bool:
    """Whether the database is away, locked, full or damaged, rather than misused by us."""
    # SQLite reports damage as the plain base class.
    is_damage = type(error) is DatabaseError
    return is_damage or isinstance(error, OperationalError | InterfaceError | InternalError)


def database_failed(request: HttpRequest, error: Exception) -> HttpResponse:
    """503, with its cause in the log."""
    logger.error("The database is away, locked, full or damaged: %s", error)
    return unavailable(request)


def busy(request: HttpRequest) -> HttpResponse:
    """429 while a queue is full. A 503 would blame the database."""
    text = _("Hay demasiadas peticiones en cola. Inténtalo de nuevo en unos segundos.")
    again = "" if request.method == "POST" else request.get_full_path()
    response = error_reply(
        request, 429, _("Estamos ocupados"), text, typed=typed(request), reload=again
    )
    response["Retry-After"] = 5
    return response
