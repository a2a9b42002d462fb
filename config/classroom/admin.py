"""Rooms in the admin."""

from typing import Any

from django.contrib import admin
from django.db.models import F, Q
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import is_valid_path, reverse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from config.classroom.models import (
    Classroom,
    Cohost,
    Correction,
    Entry,
    Lesson,
    Presence,
    Pupil,
    Round,
    SeatRequest,
)
from config.classroom.reports.standings import standings
from config.core.admin import PartAdmin
from config.core.apps import game_models
from config.people.admin import NamedGameAdmin


def ranking_of(round: Round) -> str:
    """A round's pupils by their points, each with a link to their game."""
    entries = round.entries.select_related("presence__pupil", "lead")
    best_first = entries.order_by(F("points").desc(nulls_last=True), "pk")
    pages = _admin_pages({entry.url for entry in best_first})
    rows = [(entry, pages.get((entry.lead or entry).url)) for entry in best_first]
    return render_to_string("admin/_ranking.html", {"rows": rows})


def _admin_pages(urls: set[str]) -> dict[str, str]:
    """The admin's page of the game that is played at each address."""
    games = {match.kwargs["id"]: url for url in urls if (match := is_valid_path(url))}
    return {
        games[id]: reverse(
            f"admin:{model._meta.app_label}_{model._meta.model_name}_change", args=[id]
        )
        for model in game_models()
        for id in model.objects.filter(pk__in=games).values_list("pk", flat=True)
    }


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
        ("classroom_lesson", _("clases")),
        ("classroom_round", _("rondas")),
        ("classroom_pupil", _("alumnos")),
        ("classroom_entry", _("participaciones")),
    ]
    in_progress = Q(is_racing=True)

    def get_exclude(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*super().get_exclude(request, obj), "key_digest"]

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
        return render_to_string("classroom/_top.html", {"top": standings(lesson__room=room)})

    @admin.display(description=_("Última ronda"))
    def latest_ranking(self, room: Classroom) -> str:
        """Who made what of the latest round."""
        latest = room.rounds.last()
        return ranking_of(latest) if latest else ""


@admin.register(Pupil)
class PupilAdmin(PartAdmin):
    list_display = ["nickname", "given", "family", "removed", "room"]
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


@admin.register(Lesson)
class LessonAdmin(PartAdmin):
    list_display = ["__str__", "room", "ended_at"]
    search_fields = ["room__id", "room__code__typed"]


@admin.register(Presence)
class PresenceAdmin(PartAdmin):
    list_display = ["pupil", "lesson", "is_present", "is_partner"]
    list_filter = ["is_present"]
    search_fields = ["pupil__nickname__typed", "lesson__room__id"]


@admin.register(Entry)
class EntryAdmin(PartAdmin):
    list_display = ["__str__", "presence", "points", "is_cleared", "round"]
    list_select_related = ["presence__pupil", "round"]
    list_filter = ["round__game", "points"]
    search_fields = ["presence__pupil__nickname__typed", "round__room__id"]


@admin.register(Correction)
class CorrectionAdmin(PartAdmin):
    list_display = ["__str__", "kind", "room", "made_at"]
    search_fields = ["room__id"]

    def get_exclude(self, request: HttpRequest, obj: Any = None) -> list[str]:
        """Its changes can hold visitors' ids."""
        return ["changes"]


@admin.register(Cohost)
class CohostAdmin(PartAdmin):
    list_display = ["__str__", "room", "came_by_key"]
    search_fields = ["room__id"]


@admin.register(SeatRequest)
class SeatRequestAdmin(PartAdmin):
    list_display = ["mark", "pupil", "is_denied", "room"]
    list_select_related = ["pupil", "room"]
    search_fields = ["mark__typed", "room__id"]
