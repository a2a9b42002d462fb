"""One task in each process watches the database on behalf of all its streams."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from uuid import UUID

from django.db import Error

from config.server.live.reader import Reader
from config.server.live.topics import Source, Topic

logger = logging.getLogger(__name__)

MOST_STREAMS = 4000
TICK_SECONDS = 0.05  # how soon another process's change is seen
REST_SECONDS = 0.02  # the least time between looks
# A slow look means a busy process, whose moves need the CPU more: it rests ten times as long.
REST_FACTOR, LONGEST_REST_SECONDS = 10, 0.2
HEARTBEAT_SECONDS = 15  # versions are repeated, so that proxies and pages can tell quiet from dead
SWEEP_SECONDS = 3  # how soon a deleted game, or a change that a look missed, is seen


@dataclass
class Channel:
    """A topic's last known version, and the streams to wake when it changes."""

    version: int | None = None
    listeners: set[asyncio.Event] = field(default_factory=set)

    def announce(self) -> None:
        """Wake every stream."""
        for listener in self.listeners:
            listener.set()


class Watcher:
    """Keeps every followed topic's version current, with one thread and one connection."""

    def __init__(self) -> None:
        self.channels: dict[Source, dict[UUID, Channel]] = {}
        self.unread: set[Topic] = set()
        self.streams = 0
        self.closed = False
        self.is_stirred = False  # whether anything may have been written since the last sweep
        self.woken = asyncio.Event()
        self.task: asyncio.Task[None] | None = None
        self.thread = ThreadPoolExecutor(1, thread_name_prefix="watcher")
        self.reader = Reader()

    @property
    def has_room(self) -> bool:
        """Whether another stream may open."""
        return self.streams < MOST_STREAMS and not self.closed

    @contextmanager
    def listen(
        self, topic: Topic, news: asyncio.Event | None = None
    ) -> Iterator[tuple[Channel, asyncio.Event]]:
        """Follow a topic: gives its channel, and an event that is set when there is news.

        A stream follows a further topic by passing the event that it has.
        """
        is_first = news is None
        channels = self.channels.setdefault(topic.source, {})
        channel, news = channels.setdefault(topic.id, Channel()), news or asyncio.Event()
        channel.listeners.add(news)
        self.streams += is_first
        if channel.version is None:
            self.unread.add(topic)
            self.wake()
        if not self.task or self.task.done():
            self.task = asyncio.create_task(self.watch())
        try:
            yield channel, news
        finally:
            self.streams -= is_first
            channel.listeners.remove(news)
            if not channel.listeners:
                del channels[topic.id]

    def wake(self) -> None:
        """Look now: this process may just have changed a game."""
        self.woken.set()

    def close(self) -> None:
        """End every stream."""
        self.closed = True
        self.announce_all()

    def announce_all(self) -> None:
        """Wake every stream."""
        for channels in self.channels.values():
            for channel in channels.values():
                channel.announce()

    async def watch(self) -> None:
        """Keep looking while anyone listens."""
        clock = asyncio.get_running_loop().time
        swept = repeated = clock()
        while self.streams:
            self.woken.clear()
            if clock() > repeated + HEARTBEAT_SECONDS:
                repeated = clock()
                self.announce_all()
            if sweep := self.is_stirred and clock() > swept + SWEEP_SECONDS:
                swept = clock()
            began = clock()
            try:
                await self.look(sweep)
            except Error as error:
                self.is_stirred = True
                logger.error("Live updates wait for the database: %s", error)
                await asyncio.sleep(SWEEP_SECONDS)
            rest = min((clock() - began) * REST_FACTOR, LONGEST_REST_SECONDS)
            await asyncio.sleep(max(rest, REST_SECONDS))
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_SECONDS - REST_SECONDS):
                    await self.woken.wait()

    async def look(self, sweep: bool) -> None:
        """Read the new topics, or in a sweep all of them, and announce whatever has changed."""
        unread, self.unread = self.unread, set()
        wanted = {
            source: list(channels) if sweep else [t.id for t in unread if t.source == source]
            for source, channels in self.channels.items()
            if channels
        }
        loop = asyncio.get_running_loop()
        changed, found = await loop.run_in_executor(self.thread, self.reader.read, wanted)
        self.is_stirred = changed or (self.is_stirred and not sweep)
        for source, versions in found.items():
            for id, version in versions.items():
                if (channel := self.channels[source].get(id)) and channel.version != version:
                    channel.version = version
                    channel.announce()
