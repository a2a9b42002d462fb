"""Stands in for the stream under `runserver`, plain WSGI, or a server at its cap."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.server.live.topics import event, topics_at, total


@require_safe
@never_cache
def poll(request: HttpRequest, topic: str) -> HttpResponse:
    """A stream of one event. The page connects again a second after it ends, which is polling."""
    if not (topics := topics_at(topic)):
        raise Http404
    version = total([source.versions([id])[id] for source, id in topics])
    return HttpResponse(event(version), content_type="text/event-stream")
