"""Stands in for the stream under `runserver`, plain WSGI, or a server at its cap."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.live.topics import Topic, event


@require_safe
@never_cache
def poll(request: HttpRequest, topic: str) -> HttpResponse:
    """A stream of one event. The page connects again a second after it ends, which is polling."""
    if not (parsed := Topic.parse(topic)):
        raise Http404
    version = parsed.source.versions([parsed.id])[parsed.id]
    return HttpResponse(event(version), content_type="text/event-stream")
