"""Totals and places. The podium, the phones, the table and the spreadsheet all read these."""

from datetime import date
from typing import NamedTuple

from django.db.models import Sum

from config.classroom.models import Classroom, Score
from config.classroom.models.rounds import span_of
from config.classroom.roster.names import spanish_order

TOP = 5


class Standing(NamedTuple):
    """One pupil's total. Those who tie share a place."""

    place: int
    id: int
    nickname: str
    points: int


def standings(room: Classroom, day: date | None = None) -> list[Standing]:
    """The pupils, best first, over all lessons, or those who came to one. No void round counts."""
    scores = Score.objects.filter(round__room=room, round__is_void=False)
    if day:
        scores = scores.filter(round__started_at__range=span_of(day))
    totals = dict(scores.values_list("pupil").annotate(Sum("points")))
    pupils = room.pupils.filter(removed=False).values_list("pk", "nickname", "present_on")
    rows = [
        (id, nickname, totals.get(id, 0))
        for id, nickname, present_on in pupils
        if not day or id in totals or present_on == day
    ]
    return ranked(sorted(rows, key=lambda row: spanish_order(row[1])))


def ranked(rows: list[tuple[int, str, int]]) -> list[Standing]:
    """Ids, nicknames and points, best first. Those who tie stay in their order."""
    places: dict[int, int] = {}
    return [
        Standing(places.setdefault(points, position), id, nickname, points)
        for position, (id, nickname, points) in enumerate(sorted(rows, key=lambda r: -r[2]), 1)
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
