"""`/healthz`: whether a move could be saved right now."""

from uuid import uuid4

from django.contrib.sessions.models import Session
from django.db import Error, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.apps import game_models

# More than any move writes, so that a disk too full for a move is too full for this.
PROBE = "." * 48 * 1024


def probe_writing() -> None:
    """Make a write like a move's and take it back, or raise why that cannot be done."""
    key = uuid4()
    with transaction.atomic():
        for model in game_models():
            model.objects.filter(pk=key).update(version=0)
        # An already expired session is a row that nothing will miss.
        probe = Session.objects.create(pk=key.hex, session_data=PROBE, expire_date=timezone.now())
    probe.delete()


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 if the database takes a write, else 503. A read would miss a lock or a full disk."""
    try:
        probe_writing()
    except Error:
        text = "unavailable: the database is away, locked or full\n"
        return HttpResponse(text, content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
