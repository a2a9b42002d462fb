"""Gives every request its player."""

from django.contrib import messages
from django.db import Error
from django.http import HttpResponse
from django.utils.translation import gettext as _

from config import errors
from config.core.names import with_names
from config.core.visitors import Handler, Request
from config.people.devices import Device

# These are nobody's, and must answer without looking anyone up.
_IMPERSONAL = ("/admin/", "/healthz", "/live/", "/manifest", "/qr/")


def player_middleware(get_response: Handler) -> Handler:
    """Read the device's cookie, refuse a page that is another player's, and keep the cookie."""

    def middleware(request: Request) -> HttpResponse:
        if request.path.startswith(_IMPERSONAL):
            return get_response(request)
        known = Device.read(request.COOKIES)
        device = request.device = known or Device.new()
        try:
            was_shut_out = known and device.look_up()
        except Error as error:
            return errors.database_failed(request, error)
        request.visitor = device.visitor
        if was_shut_out and not request.htmx:
            messages.info(
                request, _("Un jugador de aquí ha cerrado su sesión desde otro dispositivo.")
            )
        opened_as = request.POST.get("player") or request.headers.get("Recreo-Player")
        if known and opened_as and opened_as != device.tag and "switch" not in request.POST:
            text = with_names(_("Aquí juega ahora %(name)s."), name=device.label)
            title = _("Esta página era de otro jugador")
            return errors.problem(request, 409, title, text, reload=errors.referrer(request))
        response = get_response(request)
        # Browsers post from another site without their cookies. A new cookie on that reply would
        # replace the one that holds the players' games.
        if response.status_code < 400 and (request.method == "POST" or not request.htmx):
            device.write(response)
        return response

    return middleware
