"""The pages that belong to no one game."""

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from config.classroom.models import Classroom
from config.classroom.models.hosts import KEY_LENGTH
from config.core import invitations, limits, listing
from config.core.apps import installed_games
from config.core.fields import squeeze
from config.core.refusals import TooMany
from config.core.visitors import Request
from config.people.models import LINK_CODE_LENGTH, Link
from config.problems.ladders import ladders
from config.site.addresses import linked_path

LONGEST_PASTE = 2000  # a code, or a message with a link in it


@require_safe
@never_cache
def home(request: Request, code: str = "", error: str = "") -> HttpResponse:
    """The games, each one tap from playing or continuing."""
    cards = [
        (
            app,
            f"{app.label}/_card.html",
            app.unfinished(request.visitor),
            app.at_stake(request.visitor),
        )
        for app in installed_games()
    ]
    dailies = [daily for app in installed_games() for daily in app.dailies(request.visitor)]
    dailies += [ladder.daily(request.visitor) for ladder in ladders()]
    room = Classroom.latest_open(request.visitor)
    context = {
        "cards": cards,
        "dailies": dailies,
        "code": code,
        "error": error,
        "waiting": listing.due(request.visitor, 3),
        "room": room and room.get_absolute_url(),
    }
    return render(request, "home.html", context, status=422 if error else 200)


@require_safe
@never_cache
def join(request: Request) -> HttpResponse:
    """Lead to the game whose code was typed. The seat is taken there."""
    typed = request.GET.get("code", "").strip()[:LONGEST_PASTE]
    if not typed:
        return home(request, error=_("Escribe el código que te han dado."))
    if path := linked_path(typed):
        return redirect(path)
    try:
        limits.check_codes(request)
    except TooMany as refusal:
        response = home(request, typed, refusal.message)
        response.status_code, response["Retry-After"] = refusal.status, 60
        return response
    if len(squeeze(typed)) == LINK_CODE_LENGTH and Link.find(typed):
        return redirect("people:link", squeeze(typed))
    if len(key := squeeze(typed)) == KEY_LENGTH and Classroom.with_key(key):
        return redirect("classroom:use_key", key)
    if game := invitations.with_code(typed):
        return redirect(game)
    limits.count_wrong_code(request)
    if len(key) == KEY_LENGTH:
        return home(
            request,
            typed,
            _("Esa llave no es correcta, o se ha hecho otra. Revisa sus doce signos."),
        )
    if len(key) == LINK_CODE_LENGTH:
        return home(request, typed, _("Ese código no es correcto. Revisa sus ocho signos."))
    return home(request, typed, _("Ese código no existe o ha caducado. Revisa sus seis signos."))


@require_safe
@cache_control(private=True, max_age=600)
def qr(request: HttpRequest, path: str) -> HttpResponse:
    """The QR code of an address on this site."""
    if len(path) > invitations.LONGEST_PATH or not is_valid_path(f"/{path}"):
        raise Http404
    image = invitations.qr_svg(invitations.address(request, f"/{path}"))
    return HttpResponse(image, content_type="image/svg+xml")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """What a phone needs to put the site on its home screen."""
    icons = [
        {
            "src": staticfiles_storage.url(f"recreo/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
        }
        for size in (192, 512)
    ]
    data = {
        "name": "Recreo",
        "description": _("Tres juegos para jugar a solas o en compañía, sin cuentas."),
        "start_url": "/",
        # An iPhone gives a standalone app cookies of its own, but opens QR codes in Safari: one
        # child would be two players.
        "display": "browser",
        "background_color": "#fbf7ec",
        "theme_color": "#fbf7ec",
        "icons": icons,
    }
    return JsonResponse(data, content_type="application/manifest+json")
