"""Totals and places. The podium, the phones, the table and the spreadsheet all read these."""

from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet, Sum

from config.classroom.models import Presence
from config.classroom.roster.names import spanish_order

TOP, PODIUM = 5, 3


class Standing(NamedTuple):
    """One pupil's total. Those who tie share a place."""

    place: int
    id: int
    nickname: str
    points: int


def totals(*by: str, **lessons: Any) -> QuerySet[Presence, Any]:
    """For those who came to some lessons, these fields, their points and the rounds that gave them.

    Nothing counts that the host has cleared or voided.
    """
    counts = Q(entries__is_cleared=False, entries__round__is_void=False)
    came = Presence.objects.filter(is_present=True, pupil__removed=False, **lessons)
    return (
        came.values_list(*by)
        .order_by()
        .annotate(
            points=Sum("entries__points", filter=counts, default=0),
            played=Count("entries__points", filter=counts),
        )
    )


def standings(**lessons: Any) -> list[Standing]:
    """Those who came to some lessons, best first."""
    rows = [row[:3] for row in totals("pupil", "pupil__nickname", **lessons)]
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
