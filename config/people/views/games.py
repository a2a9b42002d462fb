"""Mis partidas."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from config.core import listing
from config.core.replies import reply
from config.core.visitors import Request


@require_safe
def games(request: Request) -> HttpResponse:
    """One page of the player's games and rooms."""
    entries, more = listing.page(request.visitor, listing.Place.parse(request.GET.get("tras", "")))
    context = {"entries": entries, "more": more, "name": _("Mis partidas")}
    return reply(request, "people/_games.html", context)
