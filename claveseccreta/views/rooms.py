"""A room's addresses under /clave-secreta/sala/, which lead to the site's own rooms."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from config.classroom.models import Classroom
from config.classroom.views.host import end as end_round
from config.classroom.views.host import expel
from config.classroom.views.host import start as start_round
from config.classroom.views.room import action, join, show
from config.core.replies import go
from config.core.visitors import Request

__all__ = ["action", "end_round", "expel", "join", "room", "show", "start_round"]


@require_safe
def room(request: Request, id: UUID) -> HttpResponse:
    """Lead to a room's page."""
    return go(request, get_object_or_404(Classroom, pk=id).get_absolute_url())
