"""The raw ASGI handler that holds a page's stream open."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Any, NamedTuple

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from config.server.live.topics import GONE, PREFIX, Topic, event, topics_at, total
from config.server.live.watcher import Watcher

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Lease(NamedTuple):
    """A stream ends once this counter passes this version."""

    topic: Topic
    version: int


def topics_of(scope: Scope) -> list[Topic]:
    """The topics that a request asks to follow. Django answers whatever is not quite right."""
    if scope["method"] != "GET" or not scope["path"].startswith(PREFIX):
        return []
    host, _port = split_domain_port(dict(scope["headers"]).get(b"host", b"").decode("latin-1"))
    return topics_at(scope["path"]) if validate_host(host, settings.ALLOWED_HOSTS) else []


async def stream(
    watcher: Watcher,
    topic: Topic,
    receive: Receive,
    send: Send,
    *more: Topic,
    lease: Lease | None = None,
) -> None:
    """Send the topics' version, then each new one, until the page, a game or the server goes."""
    with watcher.listen(topic) as (first, news), ExitStack() as stack:
        channels = [first, *(stack.enter_context(watcher.listen(t, news))[0] for t in more)]
        guard = stack.enter_context(watcher.listen(lease.topic, news))[0] if lease else None
        left = asyncio.create_task(disconnection(receive))
        left.add_done_callback(lambda _task: news.set())
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        while not (left.done() or watcher.closed):
            news.clear()
            versions = [c.version for c in channels if c.version is not None]
            if lease and guard and (guard.version or 0) > lease.version:
                versions = [GONE] * len(channels)
            if len(versions) == len(channels):
                body = event(total(versions))
                await send({"type": "http.response.body", "body": body, "more_body": True})
                if GONE in versions:
                    break
            await news.wait()
        left.cancel()
    await send({"type": "http.response.body"})


async def disconnection(receive: Receive) -> None:
    """Wait until the page goes away."""
    while (await receive())["type"] != "http.disconnect":
        pass
