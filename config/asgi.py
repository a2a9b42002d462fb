"""The site as `serve` runs it: live streams on the event loop, all else in Django's threads.

Django's own ASGI handler would hold a thread and a database connection for each open stream.
"""

import asyncio
import signal
import threading
from types import FrameType
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings

from config import wsgi
from config.core.live.stream import Message, Receive, Scope, Send, stream, topic_of
from config.core.live.watcher import Watcher

THREADS = 8
BODY_SECONDS = 10

django: Any = WSGIMiddleware(cast(Any, wsgi.application), workers=THREADS)
watcher = Watcher()


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    """Hand a request to the live stream or to Django."""
    if scope["type"] != "http":
        if scope["type"] == "lifespan":
            close_streams_on_exit()
        await django(scope, receive, send)
    elif watcher.has_room and (topic := topic_of(scope)):
        await stream(watcher, topic, receive, send)
    else:
        await call_django(scope, receive, send)


async def call_django(scope: Scope, receive: Receive, send: Send) -> None:
    """Give Django a thread only once the body is here, so that stalled uploads hold none."""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await read_body(scope, receive)
    except TimeoutError:
        headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
        await send({"type": "http.response.start", "status": 408, "headers": headers})
        await send({"type": "http.response.body", "body": b"The request took too long.\n"})
    except ConnectionResetError:
        pass
    else:

        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        await django(scope, replay, send)
        if scope["method"] == "POST":
            watcher.wake()


async def read_body(scope: Scope, receive: Receive) -> bytes:
    """The body, read no further than the size limit. Django refuses a larger one by its length."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    declared = dict(scope["headers"]).get(b"content-length")
    if declared and int(declared) > limit:
        return b""
    body, more = b"", True
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionResetError
        body += message.get("body", b"")
        more = message.get("more_body", False)
    if body and not declared:
        scope["headers"] = [*scope["headers"], (b"content-length", b"%d" % len(body))]
    return body


def close_streams_on_exit() -> None:
    """End the streams when the server is told to stop, or it would wait for them."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    handlers = {int(number): signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(watcher.close)
        cast(Any, handlers[number])(number, frame)

    for number, handler in handlers.items():
        if callable(handler):
            signal.signal(number, stop)
