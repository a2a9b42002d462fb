"""Gives every request its player."""

from django.contrib import messages
from django.db import Error
from django.http import HttpResponse
from django.utils.translation import gettext as _

from config.core.names import with_names
from config.core.replies import error_reply
from config.core.visitors import Handler, Request
from config.people.devices import Device
from config.site import errors

# These are nobody's, and must answer without looking anyone up.
_IMPERSONAL = ("/admin/", "/healthz", "/live/", "/manifest", "/qr/")


def player_middleware(get_response: Handler) -> Handler:
    """Read the device's cookie, refuse a page that is another player's, and keep the cookie."""

    def middleware(request: Request) -> HttpResponse:
        if request.path.startswith(_IMPERSONAL):
            return get_response(request)
        known = Device.read(request.COOKIES)
        device = known or Device.new()
        device.attach_to(request)
        try:
            was_shut_out = known and device.look_up()
        except Error as error:
            return errors.database_failed(request, error)
        request.visitor, request.is_linked = device.visitor, device.is_linked
        opened_as = request.POST.get("player") or request.headers.get("Recreo-Player")
        if known and opened_as and opened_as != device.tag and "switch" not in request.POST:
            title, text = _why_not(device, opened_as)
            return error_reply(request, 409, title, text, reload=errors.referrer(request))
        if was_shut_out and not request.htmx:
            messages.info(
                request, _("Un jugador de aquí ha cerrado su sesión desde otro dispositivo.")
            )
        response = get_response(request)
        # Browsers post from another site without their cookies. A new cookie on that reply would
        # replace the one that holds the players' games.
        if response.status_code < 400 and (request.method == "POST" or not request.htmx):
            device.write(response)
        return response

    return middleware


def _why_not(device: Device, tag: str) -> tuple[str, str]:
    """Why a page that was opened with this tag cannot act, as a title and a text."""
    if person := device.shut_out.get(tag):
        if person.is_erased:
            return _("Este jugador se ha borrado"), _("Se borró desde otro dispositivo.")
        return _("Se ha cerrado tu sesión en este dispositivo"), _(
            "Se pulsó «Salir en los demás dispositivos» en otro. Vincúlalo de nuevo para seguir."
        )
    if tag in (player.tag for player in device.players):
        text = with_names(_("Aquí juega ahora %(name)s."), name=device.label)
        return _("Esta página era de otro jugador"), text
    return _("El jugador de esta página ya no está en este dispositivo"), _(
        "Se le olvidó aquí, se borró, o se cerró su sesión desde otro dispositivo."
    )
