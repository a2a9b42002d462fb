"""The link that a room had under /clave-secreta/, which people may have kept."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from config.classroom.models import Classroom
from config.core.replies import redirect_to
from config.core.visitors import Request


@require_safe
def room(request: Request, id: UUID) -> HttpResponse:
    """Lead to a room's page."""
    return redirect_to(request, get_object_or_404(Classroom, pk=id).get_absolute_url())
