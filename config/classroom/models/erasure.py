"""Whose names a room keeps. A name belongs to whoever typed it, a class list's too."""

from datetime import datetime
from typing import TYPE_CHECKING

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce

from config.classroom.models.pupils import Pupil, SeatRequest
from config.core.names import IS_ANONYMOUS
from config.core.visitors import Visitor
from config.people.scrubbing import scrub_on_commit

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom

_HOLDS_SEAT = Q(
    last_visitor__isnull=False, typist_visitor__isnull=False, typist_visitor=F("last_visitor")
)


def _nicknamed() -> QuerySet[Pupil]:
    """The pupils whose nicknames have not been erased."""
    return Pupil.objects.exclude(nickname__regex=IS_ANONYMOUS, own_nickname="")


def typists(rooms: QuerySet["Classroom"]) -> set[Visitor]:
    """Everyone who typed a nickname of their own, or a room's name, that is still there."""
    pupils = _nicknamed().filter(_HOLDS_SEAT).values_list("typist_visitor", flat=True)
    hosts = rooms.exclude(title="").values_list(
        Coalesce("title_visitor", "host_visitor"), flat=True
    )
    return {visitor for visitor in (*pupils, *hosts) if visitor}


def erase_typed_by(visitor: Visitor, room: "Classroom") -> None:
    """Replace the names that the visitor typed in a locked room."""

    def is_by_them(typist: str) -> Q:
        # Names with no typist go with whoever made the room, since nobody else could erase them.
        return Q(**{typist: visitor}) | (
            Q(**{typist: None}) if room.host_visitor == visitor else Q()
        )

    if (room.title_visitor or room.host_visitor) == visitor:
        room.title, room.title_visitor = "", None
        room.save(update_fields=["title", "title_visitor"])
    room.pupils.filter(is_by_them("lister_visitor")).update(
        given="", family="", lister_visitor=None
    )
    room.requests.filter(visitor=visitor).delete()
    room.register.anonymise(_nicknamed().filter(is_by_them("typist_visitor"), room=room))


def with_lists(rooms: QuerySet["Classroom"]) -> QuerySet["Classroom"]:
    """Those of the rooms that keep names which are no player's own."""
    listed = Pupil.objects.exclude(given="").values("room")
    lent = _nicknamed().exclude(_HOLDS_SEAT).values("room")
    asked = SeatRequest.objects.exclude(nickname="").values("room")
    return rooms.filter(Q(pk__in=listed) | Q(pk__in=lent) | Q(pk__in=asked))


def erase_list(room: "Classroom", idle_since: datetime) -> bool:
    """Replace those names, unless the room has been used meanwhile. Says if it did."""
    with room.locked():
        if is_idle := room.active_at <= idle_since:
            room.pupils.update(given="", family="")
            room.register.anonymise(_nicknamed().exclude(_HOLDS_SEAT).filter(room=room))
            room.requests.all().delete()
            scrub_on_commit()
    return is_idle
