"""Rooms in the admin."""

from django.contrib import admin
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Pupil, Round, Score, SeatRequest
from config.classroom.reports.standings import standings
from config.core.admin import PartAdmin
from config.people.admin import NamedGameAdmin


def ranking_of(round: Round) -> str:
    """A round's pupils by their points, each with a link to their game."""
    points, games = dict(round.scores.values_list("pupil", "points")), round.activity.games()
    pupils = sorted(round.room.pupils.filter(pk__in=games), key=lambda p: -points.get(p.pk, 0))
    rows = [(pupil, games[pupil.pk], points.get(pupil.pk)) for pupil in pupils]
    return render_to_string("admin/_ranking.html", {"rows": [(*row, row[1]._meta) for row in rows]})  # type: ignore[attr-defined]


@admin.register(Classroom)
class ClassroomAdmin(NamedGameAdmin):
    """A room's page is as long after a year as after a round: the rest is in paged lists."""

    list_display = ["__str__", "title", "code", "round", "is_locked", "active_at"]
    list_filter = ["is_locked", "is_archived", "active_at"]
    search_fields = [
        "id",
        "code__typed",
        "title__typed",
        "pupils__nickname__typed",
        "pupils__given__typed",
        "pupils__family__typed",
    ]
    readonly_fields = ["lists", "totals", "latest_ranking"]
    part_lists = [
        ("classroom_round", _("rondas")),
        ("classroom_pupil", _("alumnos")),
        ("classroom_score", _("puntuaciones")),
    ]
    in_progress = Q(pk__in=Round.objects.filter(closed_at=None).values("room"))

    @admin.display(description=_("Listas"))
    def lists(self, room: Classroom) -> str:
        """A link to each list of the room's parts."""
        links = (
            (reverse(f"admin:{route}_changelist"), room.pk, title)
            for route, title in self.part_lists
        )
        return format_html_join(" · ", '<a href="{}?q={}">{}</a>', links)

    @admin.display(description=_("Totales"))
    def totals(self, room: Classroom) -> str:
        """Every pupil's place and points."""
        return render_to_string("classroom/_top.html", {"top": standings(room)})

    @admin.display(description=_("Última ronda"))
    def latest_ranking(self, room: Classroom) -> str:
        """Who made what of the latest round."""
        latest = room.rounds.last()
        return ranking_of(latest) if latest else ""


@admin.register(Pupil)
class PupilAdmin(PartAdmin):
    list_display = ["nickname", "given", "family", "present_on", "removed", "room"]
    list_filter = ["removed"]
    search_fields = [
        "nickname__typed",
        "own_nickname__typed",
        "given__typed",
        "family__typed",
        "room__id",
        "room__code__typed",
    ]


@admin.register(Round)
class RoundAdmin(PartAdmin):
    list_display = ["__str__", "room", "started_at", "closed_at", "is_void"]
    list_filter = ["game", "is_void"]
    search_fields = ["room__id", "room__code__typed"]
    readonly_fields = ["ranking"]

    @admin.display(description=_("Clasificación"))
    def ranking(self, round: Round) -> str:
        """Who made what of it."""
        return ranking_of(round)


@admin.register(Score)
class ScoreAdmin(PartAdmin):
    list_display = ["pupil", "points", "round"]
    list_filter = ["round__game", "points"]
    search_fields = ["pupil__nickname__typed", "round__room__id"]


@admin.register(SeatRequest)
class SeatRequestAdmin(PartAdmin):
    list_display = ["mark", "pupil", "is_denied", "room"]
    list_select_related = ["pupil", "room"]
    search_fields = ["mark__typed", "room__id"]
