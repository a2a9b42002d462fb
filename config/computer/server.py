"""The server that `open` runs: `serve`'s, which its owner's page can also steer."""

import asyncio
import signal
import socket
from collections.abc import Callable
from typing import Any, ClassVar, cast

import uvicorn
from django.http import parse_cookie
from django.urls import reverse
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from config.computer import owner
from config.computer.copies import Copy
from config.computer.phones import Phones
from config.hosting import serving
from config.server.bridge import LARGEST_BODY
from config.server.live.stream import Receive, Scope, Send

LARGEST_COPY = 1024**3


class Server(uvicorn.Server):
    """One process, and so one object that the page's views can ask."""

    running: ClassVar["Server | None"] = None

    def __init__(self, port: int, mended: Copy | None, when_ready: Callable[[], None]) -> None:
        from config.asgi import application  # it loads the site, which must be prepared first

        super().__init__(uvicorn.Config(self._answer, interface="asgi3", **serving.options()))
        self.phones = Phones(port, self._listen, self._hang_up)
        self.mended = mended  # the copy that took the place of damaged data at this start
        self._site, self._port, self._when_ready = application, port, when_ready
        self._restore_path = reverse("computer:restore")
        self._door = asyncio.Lock()  # held by a restore, and passed through by all else
        self._inside = 0

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Begin to serve, and to follow the network."""
        self._loop = asyncio.get_running_loop()
        Server.running = self
        await super().startup(sockets)
        await self.phones.look()
        self._following = asyncio.create_task(self.phones.follow())
        self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stop, and have the next `open` wait for that rather than come here."""
        serving.withdraw_url()
        self._following.cancel()
        await super().shutdown(sockets)

    def choose(self, **changes: Any) -> None:
        """From a view's thread: change a choice about phones, and wait until it holds."""
        asyncio.run_coroutine_threadsafe(self.phones.choose(**changes), self._loop).result()

    def stop(self) -> None:
        """From a view's thread: stop as on a signal, which ends the streams and lets it answer."""
        self._loop.call_soon_threadsafe(signal.raise_signal, signal.SIGTERM)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Hand a request to the site, once no restore is under way."""
        if scope["type"] != "http":
            await self._site(scope, receive, send)
        elif self._is_restore(scope):
            async with self._door:
                await self._empty(but=scope["client"])
                await self._site(scope | {LARGEST_BODY: LARGEST_COPY}, receive, send)
        else:
            if scope["client"] and scope["server"]:
                self.phones.note_arrival(scope["client"][0], at=scope["server"][0])
            async with self._door:
                self._inside += 1
            try:
                await self._site(scope, receive, send)
            finally:
                self._inside -= 1

    def _is_restore(self, scope: Scope) -> bool:
        """Whether the owner is sending a copy to restore."""
        if (scope["method"], scope["path"]) != ("POST", self._restore_path):
            return False
        cookies = dict(scope["headers"]).get(b"cookie", b"").decode("latin-1")
        return owner.is_owner(parse_cookie(cookies))

    async def _empty(self, but: tuple[str, int]) -> None:
        """See every other request out. A page whose stream ends asks how its game now stands."""
        for connection in self._connections():
            if connection.client != but:
                connection.transport.abort()
        while self._inside:
            await asyncio.sleep(0.05)

    async def _listen(self, ip: str) -> asyncio.Server:
        """Take connections at a further address."""

        def protocol() -> asyncio.Protocol:
            kind = cast(type[HttpToolsProtocol], self.config.http_protocol_class)
            return kind(self.config, self.server_state, self.lifespan.state)

        return await self._loop.create_server(protocol, ip, self._port, backlog=self.config.backlog)

    def _hang_up(self, ip: str) -> None:
        """End the connections that were made to an address."""
        for connection in self._connections():
            if connection.server and connection.server[0] == ip:
                connection.transport.abort()

    def _connections(self) -> list[HttpToolsProtocol]:
        """Those that are open now."""
        return cast(list[HttpToolsProtocol], list(self.server_state.connections))
