"""This computer's page."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from config.classroom.models import Classroom
from config.computer.views.entering import for_owner
from config.core.replies import reply
from config.core.visitors import Request


@for_owner
@require_safe
def page(request: Request) -> HttpResponse:
    """Every room."""
    context = {"name": _("Este ordenador"), "rooms": Classroom.objects.all()}
    return reply(request, "computer/_computer.html", context)
