"""Totals and places. The podium, the phones, the table and the spreadsheet all read these."""

from typing import NamedTuple

from django.db.models import Q, Sum

from config.classroom.models import Classroom

TOP = 5


class Standing(NamedTuple):
    """One pupil's total. Those who tie share a place."""

    place: int
    id: int
    nickname: str
    points: int


def standings(room: Classroom) -> list[Standing]:
    """Every pupil who was not removed, best first, leaving void rounds out."""
    total = Sum("scores__points", filter=Q(scores__round__is_void=False), default=0)
    rows = room.pupils.filter(removed=False).annotate(total=total).order_by("-total", "pk")
    places: dict[int, int] = {}
    return [
        Standing(places.setdefault(points, position), id, nickname, points)
        for position, (id, nickname, points) in enumerate(
            rows.values_list("pk", "nickname", "total"), 1
        )
    ]


def leaders(everyone: list[Standing], worst_place: int = TOP) -> list[Standing]:
    """Those who may be shown to all: never whoever is last, unless they are also first."""
    return [
        one
        for one in everyone
        if one.points
        and one.place <= worst_place
        and (one.place == 1 or one.place != everyone[-1].place)
    ]
