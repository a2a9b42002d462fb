"""What a page can follow: one counter of one game."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.apps import apps
from django.db import connection
from django.db.models import Model

PREFIX = "/live/"
GONE = -1  # the version of a game that does not exist


class Source(NamedTuple):
    """One counter of one kind of game."""

    model: type[Any]  # a game, or anything else with an `active_at`
    counter: str

    def versions(self, ids: Collection[UUID]) -> dict[UUID, int]:
        """The versions of these games."""
        key = self.model._meta.pk
        stored = [key.get_db_prep_value(id, connection) for id in ids]
        marks = ", ".join(["%s"] * len(stored))
        return dict.fromkeys(ids, GONE) | self._where(f"{key.column} IN ({marks})", stored)

    def versions_since(self, moment: datetime) -> dict[UUID, int]:
        """The versions of all the games that were active since then."""
        stored = self.model._meta.get_field("active_at").get_db_prep_value(moment, connection)
        return self._where("active_at >= %s", [stored])

    def _where(self, condition: str, values: list[Any]) -> dict[UUID, int]:
        """Plain SQL, since this follows every write, and the ORM would take ten times as long."""
        meta = self.model._meta
        columns = f"{meta.pk.column}, {meta.get_field(self.counter).column}"
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {columns} FROM {meta.db_table} WHERE {condition}", values)
            return {meta.pk.to_python(id): version for id, version in cursor.fetchall()}


class Topic(NamedTuple):
    """One counter of one game."""

    source: Source
    id: UUID

    @classmethod
    def parse(cls, path: str) -> Self | None:
        """The topic at an address that `following` made, if it is one."""
        try:
            label, id, counter = path.removeprefix(PREFIX).split("/")
            model = apps.get_model(label)
            is_counter = counter in getattr(model, "counters", ())
            return cls(Source(model, counter), UUID(id)) if is_counter else None
        except (LookupError, ValueError):
            return None


def topics_at(path: str) -> list[Topic]:
    """The topics at an address: one, two that `Following.joined` put together, or none."""
    topics = [Topic.parse(part) for part in path.split("+", 1)]
    return [topic for topic in topics if topic] if all(topics) else []


def total(versions: Collection[int]) -> int:
    """One version for several topics. It rises when any of them does."""
    return GONE if GONE in versions else sum(versions)


class Following(NamedTuple):
    """What a page needs to stay current: where to listen, and the version that it shows."""

    url: str
    version: int

    def joined(self, other: "Following") -> "Following":
        """Both in one stream."""
        return Following(
            f"{self.url}+{other.url.removeprefix(PREFIX)}", self.version + other.version
        )


def following(game: Model, counter: str = "version") -> Following:
    """How a page follows this game."""
    return Following(
        f"{PREFIX}{game._meta.label_lower}/{game.pk}/{counter}", getattr(game, counter)
    )


def event(version: int) -> bytes:
    """A version as a server-sent event."""
    return b"data: %d\n\n" % version
