"""Whose names a room keeps. A name belongs to whoever typed it, and the class list to the host."""

from datetime import datetime
from typing import TYPE_CHECKING

from django.db.models import Q, QuerySet

from config.classroom.models.pupils import Pupil, SeatRequest
from config.core.names import IS_ANONYMOUS
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom


def _still_named() -> QuerySet[Pupil]:
    """The pupils whose names have not been erased."""
    return Pupil.objects.exclude(nickname__regex=IS_ANONYMOUS, own_nickname="", name="")


def _names_of(visitor: Visitor) -> QuerySet[Pupil]:
    """The pupils whom the visitor named. A seat that was granted has one child at both ends."""
    was_granted = Q(visitor__isnull=False, former_visitor__isnull=False)
    is_theirs = Q(first_visitor=visitor) | was_granted & (
        Q(visitor=visitor) | Q(former_visitor=visitor)
    )
    return _still_named().filter(is_theirs, name="")


def _hosts_names() -> QuerySet[Pupil]:
    """The pupils whose names are no player's own, and so go with their room's host or idle time."""
    return _still_named().filter(Q(first_visitor=None) | ~Q(name=""))


def typists(rooms: QuerySet["Classroom"]) -> set[Visitor]:
    """Everyone who typed a nickname of their own, or a room's name, that is still there."""
    pupils = _still_named().filter(name="").values_list("first_visitor", flat=True)
    hosts = rooms.exclude(title="").values_list("host_visitor", flat=True)
    return {visitor for visitor in (*pupils, *hosts) if visitor}


def erase_typed_by(visitor: Visitor, room: "Classroom") -> None:
    """Replace the names that the visitor typed in a locked room. Its own may be its host's."""
    if is_host := room.host_visitor == visitor:
        room.title = ""
        room.save(update_fields=["title"])
    room.requests.filter(visitor=visitor).delete()
    room.register.anonymise((_hosts_names() if is_host else _names_of(visitor)).filter(room=room))


def with_lists(rooms: QuerySet["Classroom"]) -> QuerySet["Classroom"]:
    """Those of the rooms that keep names which are no player's own."""
    asked = SeatRequest.objects.exclude(nickname="").values("room")
    return rooms.filter(Q(pk__in=_hosts_names().values("room")) | Q(pk__in=asked))


def erase_list(room: "Classroom", idle_since: datetime) -> bool:
    """Replace those names, unless the room has been used meanwhile. Says if it did."""
    with room.locked():
        if is_idle := room.active_at <= idle_since:
            room.register.anonymise(_hosts_names().filter(room=room))
            room.requests.all().delete()
    return is_idle
