"""Whether other devices may come in, and at which address. It runs on the server's event loop.

Loopback has a listener of its own, which never closes. Each of the network's addresses has another
while phones may come in. Until then nothing listens there, so no firewall asks anything.
"""

import asyncio
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from django.conf import settings

from config.computer import choices
from config.core.invitations import LAN_URL
from config.server import network
from config.server.network import Address

LOOK_SECONDS = 2


class Reach(NamedTuple):
    """How things stand for phones, at one moment."""

    is_on: bool = False
    addresses: tuple[Address, ...] = ()  # all that are listened at
    chosen: Address | None = None
    has_been_reached: bool = False

    @property
    def stamp(self) -> str:
        """A text that changes whenever a page that shows this would."""
        ips = [address.ip for address in (self.chosen, *self.addresses) if address]
        return "-".join([f"{self.is_on:d}{self.has_been_reached:d}", *ips])


class Phones:
    """Keeps the listeners, the allowed hosts and invitations in step with the network."""

    def __init__(
        self,
        port: int,
        listen: Callable[[str], Awaitable[asyncio.Server]],
        hang_up: Callable[[str], None],
    ) -> None:
        self.reach = Reach()  # replaced whole, so that any thread may read it
        self._port, self._listen, self._hang_up = port, listen, hang_up
        self._choices = choices.recall()
        self._listeners: dict[str, asyncio.Server] = {}
        self._reached: set[str] = set()
        self._fixed_hosts = [h for h in settings.ALLOWED_HOSTS if h not in network.lan_addresses()]
        self._turn = asyncio.Lock()

    async def choose(self, **changes: Any) -> None:
        """Remember the owner's choice, and act on it."""
        self._choices = choices.remember(**changes)
        await self.look()

    async def follow(self) -> None:
        """Keep looking, since the laptop may wake on another network."""
        try:
            while True:
                await asyncio.sleep(LOOK_SECONDS)
                with suppress(OSError):  # the adapters cannot be listed as they change
                    await self.look()
        finally:
            for listener in self._listeners.values():
                listener.close()

    async def look(self) -> None:
        """Listen at the addresses that the computer has now, or at none."""
        async with self._turn:
            is_on = self._choices.lets_phones_in
            found = await asyncio.to_thread(network.addresses) if is_on else []
            ips = {address.ip for address in found}
            settings.ALLOWED_HOSTS = [*self._fixed_hosts, *ips]
            for ip in self._listeners.keys() - ips:
                self._listeners.pop(ip).close()
                self._hang_up(ip)
                self._reached.discard(ip)
            for ip in ips - self._listeners.keys():
                with suppress(OSError):  # an adapter that is unplugged, or not ready yet
                    self._listeners[ip] = await self._listen(ip)
            self._offer(is_on, tuple(one for one in found if one.ip in self._listeners))

    def note_arrival(self, client: str, at: str) -> None:
        """Take note of a request, which shows that the way is clear if another device made it."""
        if at in self._listeners and at not in self._reached and client not in self._listeners:
            self._reached.add(at)
            self._offer(self.reach.is_on, self.reach.addresses)

    def _offer(self, is_on: bool, addresses: tuple[Address, ...]) -> None:
        """Have invitations carry the owner's address, or her adapter's, or else the likeliest."""
        wanted = self._choices
        chosen = min(
            addresses,
            key=lambda one: (one.adapter != wanted.adapter, one.ip != wanted.address),
            default=None,
        )
        self.reach = Reach(is_on, addresses, chosen, bool(chosen and chosen.ip in self._reached))
        url = f"http://{chosen.ip}:{self._port}" if chosen else ""
        if url != os.environ.get(LAN_URL):
            os.environ[LAN_URL] = url
