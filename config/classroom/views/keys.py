"""A room's key: making one, and coming in by it."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from config.classroom.models import Classroom
from config.classroom.models.hosts import Hosts
from config.classroom.views.panels import host_page, hosted
from config.core import limits
from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request


@require_http_methods(["GET", "HEAD", "POST"])
def make(request: Request, id: UUID) -> HttpResponse:
    """What a key is for, and a new one. Only its hash is kept, so it is shown this once."""
    room, context = hosted(request, id), {}
    if request.method == "POST":
        key = Hosts(room).make_key(request.visitor)
        context["key"] = "-".join(key[start : start + 4] for start in range(0, len(key), 4))
        context["path"] = reverse("classroom:use_key", args=[key])
    return host_page(request, room, "_key.html", has_key=bool(room.key_digest), **context)


@require_http_methods(["GET", "HEAD", "POST"])
def use(request: Request, key: str) -> HttpResponse:
    """The room that a key opens, and the button that makes this browser one of its hosts."""
    limits.check_codes(request)
    try:
        if not (room := Classroom.with_key(key)):
            limits.count_wrong_code(request)
            raise Refusal(
                _("Esa llave no es correcta, o se ha hecho otra. Revisa sus doce signos.")
            )
        if request.method == "POST":
            Hosts(room).use_key(request.visitor, key)
            return redirect_to(request, room.get_absolute_url())
    except Refusal as refusal:
        return reply(request, "classroom/_keyhole.html", {}, refusal)
    return reply(request, "classroom/_keyhole.html", {"is_right": True, "title": room.title})
