"""The site as `serve` runs it: live streams on the event loop, all else in Django's threads.

Django's own ASGI handler would hold a thread and a database connection for each open stream.
"""

import asyncio
import gc
import signal
import sys
import threading
from types import FrameType
from typing import Any, cast

from django.http import parse_cookie

from config import wsgi
from config.classroom.reports import grading
from config.core.downtime import Heartbeat
from config.hosting import processes
from config.hosting.awake import Vigil
from config.people.devices import Device
from config.people.models import Person
from config.server.bridge import Bridge
from config.server.live.stream import Lease, Receive, Scope, Send, disconnection, stream, topics_of
from config.server.live.topics import Source, Topic
from config.server.live.watcher import Watcher
from config.server.thinking import helper

django = Bridge(wsgi.application)
watcher = Watcher()
vigil = Vigil()


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    """The whole site."""
    if scope["type"] == "lifespan":
        return await lifespan(receive, send)
    try:
        await _answer(scope, receive, send)
    except RuntimeError as error:
        # Where asyncio drops what is written to a client that has just gone, winloop raises.
        if "is closing" not in str(error):
            raise
        await disconnection(receive)


async def _answer(scope: Scope, receive: Receive, send: Send) -> None:
    """Hand a request to the live stream or to Django."""
    if watcher.has_room and (topics := topics_of(scope)):
        await stream(watcher, topics[0], receive, send, *topics[1:], lease=_lease(scope))
    else:
        await django(scope, receive, send)
        if scope["method"] == "POST":
            watcher.wake()
            if scope["path"].startswith("/sala/"):
                vigil.renew()


def _lease(scope: Scope) -> Lease | None:
    """What ends a stream when its player shuts this device out."""
    cookies = b";".join(value for name, value in scope["headers"] if name == b"cookie")
    if not (device := Device.read(parse_cookie(cookies.decode("latin-1")))):
        return None
    return Lease(Topic(Source(Person, "epoch"), device.visitor), device.epochs[device.visitor])


async def lifespan(receive: Receive, send: Send) -> None:
    """Follow the server from its start to its end."""
    await receive()
    close_streams_on_exit()
    processes.follow()
    Heartbeat().start()
    helper.is_wanted = True
    grading.resume()
    gc.collect()  # or what migrations left behind would be frozen too
    # What is loaded by now lives for ever, and a request's own objects die with it, so collecting
    # garbage at Python's usual pace would mostly be wasted work.
    gc.freeze()
    gc.set_threshold(10_000)
    # A move lets go of the interpreter at each query, and beside a long report waits this long to
    # get it back. Python's usual 5 ms add up to a tenth of a second.
    sys.setswitchinterval(0.001)
    await send({"type": "lifespan.startup.complete"})
    await receive()
    helper.is_wanted = False
    helper.stop()
    await send({"type": "lifespan.shutdown.complete"})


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
