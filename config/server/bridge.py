"""Runs Django's WSGI handler under an ASGI server, one whole request and reply at a time.

No thread ever waits for a client, so stalled uploads and slow readers delay nobody. It follows
that no view may stream without end.
"""

import asyncio
import time
from contextlib import closing, suppress
from functools import partial
from http import HTTPStatus
from io import BytesIO
from typing import Any, cast

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from config.environment import LOCK_WAIT_SECONDS
from config.server import lanes
from config.server.live.stream import Receive, Scope, Send

Headers = list[tuple[str, str]]
Reply = tuple[int, Headers, bytes]

BODY_SECONDS = 10
# In the scope and the environment of a request that is trusted with more bytes, and with any time.
LARGEST_BODY = "recreo.largest_body"
TOO_SLOW: Reply = (408, [("Connection", "close")], b"The request took too long to arrive.\n")


class Bridge:
    """An ASGI application. General adapters change threads for every message, which costs more."""

    def __init__(self, handler: WSGIHandler) -> None:
        self.handler = handler
        self.lanes = lanes.new_lanes()
        self.wrote_at = time.monotonic()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(ConnectionResetError):
            status, headers, body = await self.answer(scope, receive)
            raw = [(k.encode("latin-1"), v.strip().encode("latin-1")) for k, v in headers]
            await send({"type": "http.response.start", "status": status, "headers": raw})
            await send({"type": "http.response.body", "body": body})

    async def answer(self, scope: Scope, receive: Receive) -> Reply:
        """Wait for the body here, and only then give the request a thread."""
        try:
            async with asyncio.timeout(None if LARGEST_BODY in scope else BODY_SECONDS):
                body, length = await read_body(scope, receive)
        except TimeoutError:
            return TOO_SLOW
        lane, arrived = lanes.lane_of(scope), time.monotonic()

        def attempt(lane: str, is_turned_away: bool = False) -> Reply:
            """Run the request."""
            told = {lanes.DEADLINE: self.deadline(lane, arrived), lanes.TURNED_AWAY: is_turned_away}
            content = {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(length)}
            began = time.monotonic()
            reply = self.call(_environ(scope) | content | told)
            if lane == "writes" and reply[0] < HTTPStatus.BAD_REQUEST:
                self.wrote_at = time.monotonic()
            # SQLite's lock has no queue, so others can pass one write for all of its wait.
            is_passed = lane == "writes" and self.wrote_at > began
            if is_passed and reply[0] == HTTPStatus.SERVICE_UNAVAILABLE:
                return attempt(lane)
            return reply

        try:
            return await self.lanes[lane].run(partial(attempt, lane))
        except lanes.Refused:
            return await self.lanes["reads"].run(partial(attempt, "reads", is_turned_away=True))

    def deadline(self, lane: str, arrived: float) -> float:
        """Until when a request that begins now may wait for the database.

        A write's time in the queue counts only since the last write that got through. So a long
        queue that moves fails nobody, and a blocked database fails all of it at once.
        """
        if lane == "writes":
            return max(arrived, self.wrote_at) + LOCK_WAIT_SECONDS
        return time.monotonic() + (
            lanes.READ_WAIT_SECONDS if lane == "reads" else LOCK_WAIT_SECONDS
        )

    def call(self, environ: Any) -> Reply:
        """Django's whole reply to a request."""
        started: list[Any] = []
        with closing(self.handler(environ, cast(Any, lambda *head: started.extend(head)))) as reply:
            return reply.status_code, started[1], b"".join(cast(Any, reply))


def _environ(scope: Scope) -> dict[str, Any]:
    """A request's head as WSGI spells it."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": (scope["client"] or [""])[0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "wsgi.url_scheme": scope["scheme"],
        LARGEST_BODY: _largest_body(scope),
    }
    for raw, value in scope["headers"]:
        if b"_" not in raw:  # or it could pass for the header with a hyphen
            name = raw.decode("latin-1").upper().replace("-", "_")
            name = name if name == "CONTENT_TYPE" else f"HTTP_{name}"
            before = environ[name] + (";" if raw == b"cookie" else ",") if name in environ else ""
            environ[name] = before + value.decode("latin-1")
    return environ


def _largest_body(scope: Scope) -> int:
    """How many bytes a request may send."""
    return int(scope.get(LARGEST_BODY, settings.DATA_UPLOAD_MAX_MEMORY_SIZE))


async def read_body(scope: Scope, receive: Receive) -> tuple[bytes, int]:
    """The body, read no further than the size limit, and the length by which Django judges it."""
    limit = _largest_body(scope)
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    body, more = bytearray(), declared <= limit
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionResetError
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return bytes(body), max(declared, len(body))
