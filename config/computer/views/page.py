"""This computer's page, and the smaller things that are done from it."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST, require_safe

from config.classroom.models import Classroom
from config.classroom.models.hosts import Hosts
from config.computer import copies, wording
from config.computer.forms import AdminForm
from config.computer.server import Server
from config.computer.views.entering import for_owner, needs_open
from config.core.refusals import Refusal
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.hosting import daily


def show(request: Request, refusal: Refusal | None = None, **extra: Any) -> HttpResponse:
    """The page as things stand."""
    failure = daily.keeper.failure
    context = {
        "name": _("Este ordenador"),
        "server": Server.running,
        "rooms": Classroom.objects.order_by("is_archived", "-active_at"),
        "copies": copies.kept(),
        "restores": copies.restores(),
        "copy_failure": failure and wording.sentence(failure),
        "folder": settings.DATA_DIR / "copies",
        "admins": User.objects.filter(is_superuser=True).order_by("username"),
        "admin_form": AdminForm(),
    }
    return reply(request, "computer/_computer.html", context | extra, refusal)


@for_owner
@require_safe
def page(request: Request) -> HttpResponse:
    """Rooms, phones, copies, the admin and the way to stop."""
    return show(request)


@for_owner
@require_GET
def room(request: Request, id: UUID) -> HttpResponse:
    """Lead into a room as its host."""
    found = get_object_or_404(Classroom, pk=id)
    Hosts(found).add_owner(request.visitor)
    return redirect(found)


@for_owner
@require_POST
def admin(request: Request) -> HttpResponse:
    """Make an account for the admin."""
    form = AdminForm(request.POST)
    if not form.is_valid():
        return show(request, Refusal(form=form), admin_form=form)
    messages.info(request, _("La cuenta %(name)s está lista.") % {"name": form.save().username})
    return redirect_to(request, reverse("computer:page"))


@for_owner
@require_POST
@needs_open
def stop(request: Request, server: Server) -> HttpResponse:
    """Stop Recreo, once this reply has left."""
    response = reply(request, "computer/_stopped.html", {"name": _("Este ordenador")})
    server.stop()
    return response
