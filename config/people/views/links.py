"""Becoming the same player on a second device."""

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from config.core import limits
from config.core.fields import squeeze
from config.core.figures import seconds_until
from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.people.devices import device_of
from config.people.models import Link
from config.people.views.profile import action


@action
def offer(request: Request) -> str:
    """Make a link, and go to its page."""
    limits.count_new_game(request)
    return reverse("people:link", args=[Link.offer(request.visitor)])


@require_http_methods(["GET", "HEAD", "POST"])
def link(request: Request, code: str) -> HttpResponse:
    """To its own player, the invitation and its fate. To anyone else, the button that uses it."""
    limits.check_codes(request)
    if not (found := Link.find(code)):
        limits.count_wrong_code(request)
        wrong = Refusal(_("Ese código no es correcto. Revisa sus ocho signos."))
        return reply(request, "people/_link.html", {}, wrong)
    if found.person_id in device_of(request).epochs:
        return _invitation(request, found, squeeze(code))
    try:
        found.check_usable()
        if request.method == "POST":
            _adopt(request, found)
            return redirect_to(request, reverse("people:games"))
    except Refusal as refusal:
        return reply(request, "people/_link.html", {}, refusal)
    return reply(request, "people/_link.html", {"is_usable": True, "owner": found.person.name})


def _invitation(request: Request, found: Link, code: str) -> HttpResponse:
    """The link as the device that made it sees it."""
    context = {
        "code": f"{code[:4]}-{code[4:]}",
        "used_at": found.used_at,
        "seconds": seconds_until(found.expires_at),
    }
    return reply(request, "people/_invitation.html", context)


def _adopt(request: Request, found: Link) -> None:
    """Use the link. Whoever was playing here stays, unless they have neither a name nor a game."""
    device = device_of(request)
    device.check_room()
    person = found.use()
    device.add(person.visitor, person.epoch)
    device.drop_blanks()
    messages.info(request, _("Dispositivo vinculado."))
