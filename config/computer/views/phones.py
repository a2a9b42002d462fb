"""Letting phones in, and keeping the owner's pages true of the network."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap, trigger_client_event

from config.computer.server import Server
from config.computer.views.entering import for_owner, needs_open
from config.core.visitors import Request
from config.site.errors import referrer


@for_owner
@require_POST
@needs_open
def choose(request: Request, server: Server) -> HttpResponse:
    """Let phones in or shut them out, or pick their address. One that has gone is not picked."""
    if "on" in request.POST:
        server.choose(lets_phones_in=request.POST["on"] == "1")
    for address in server.phones.reach.addresses:
        if address.ip == request.POST.get("address"):
            server.choose(address=address.ip, adapter=address.adapter)
    return _redraw() if request.htmx else redirect(referrer(request))


@for_owner
@require_safe
@needs_open
def news(request: Request, server: Server) -> HttpResponse:
    """Have a page redraw itself if it shows the network as it no longer is."""
    is_true = request.GET.get("shown") == server.phones.reach.stamp
    return HttpResponse() if is_true else _redraw()


def _redraw() -> HttpResponse:
    """The event that `_watch.html` waits for, on whichever page it is."""
    return trigger_client_event(reswap(HttpResponse(), "none"), "network")
