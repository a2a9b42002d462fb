"""Rooms in the admin."""

from django.contrib import admin
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Pupil, Round, Score
from config.classroom.standings import standings
from config.core.admin import PartAdmin, PartInline
from config.people.admin import NamedGameAdmin


def ranking_of(round: Round) -> str:
    """A round's pupils by their points, each with a link to their game."""
    points, games = dict(round.scores.values_list("pupil", "points")), round.activity.games()
    pupils = sorted(round.room.pupils.filter(pk__in=games), key=lambda p: -points.get(p.pk, 0))
    rows = [(pupil, games[pupil.pk], points.get(pupil.pk)) for pupil in pupils]
    return render_to_string("admin/_ranking.html", {"rows": [(*row, row[1]._meta) for row in rows]})  # type: ignore[attr-defined]


class PupilInline(PartInline):
    model = Pupil
    fields = ["nickname", "own_nickname", "removed", "has_left"]


class RoundInline(PartInline):
    model = Round
    fields = ["number", "game", "started_at", "closed_at", "is_void", "ranking"]
    readonly_fields = ["ranking"]

    @admin.display(description=_("Clasificación"))
    def ranking(self, round: Round) -> str:
        """Who made what of it."""
        return ranking_of(round)


@admin.register(Classroom)
class ClassroomAdmin(NamedGameAdmin):
    list_display = ["__str__", "title", "code", "round", "is_locked", "active_at"]
    list_filter = ["is_locked", "active_at"]
    search_fields = ["id", "code__typed", "title__typed", "pupils__nickname__typed"]
    readonly_fields = ["totals"]
    inlines = [RoundInline, PupilInline]

    @admin.display(description=_("Totales"))
    def totals(self, room: Classroom) -> str:
        """Every pupil's place and points."""
        return render_to_string("classroom/_top.html", {"top": standings(room)})


@admin.register(Pupil)
class PupilAdmin(PartAdmin):
    list_display = ["nickname", "removed", "room"]
    list_filter = ["removed"]
    search_fields = ["nickname__typed", "own_nickname__typed", "room__id", "room__code__typed"]


@admin.register(Round)
class RoundAdmin(PartAdmin):
    list_display = ["__str__", "room", "started_at", "closed_at", "is_void"]
    list_filter = ["game", "is_void"]
    search_fields = ["room__id", "room__code__typed"]


@admin.register(Score)
class ScoreAdmin(PartAdmin):
    list_display = ["pupil", "points", "round"]
    list_filter = ["round__game", "points"]
    search_fields = ["pupil__nickname__typed", "round__room__id"]
