"""Dados in the admin."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from config.core.admin import GameAdmin, PartAdmin, PartInline, drawn
from config.problems.admin import AttemptAdmin, ProblemAdmin, SheetAdmin
from dados.models import (
    Bet,
    DadosAttempt,
    DadosProblem,
    DadosSheet,
    Experiment,
    Heat,
    Player,
    Roll,
    Table,
    Trial,
)
from dados.presenters.rounds import rounds_of

DICE = " ⚀⚁⚂⚃⚄⚅"
_KINDS = {"plain": _("Juego de tres"), "match": _("Partido"), "race": _("Carrera de sumas")}
_OF_KIND = {
    "plain": Q(target=None),
    "match": Q(target__gt=0, pair__isnull=True),
    "race": Q(pair__isnull=False),
}


class PlayerInline(PartInline):
    model = Player


class BetInline(PartInline):
    model = Bet

    def get_queryset(self, request: HttpRequest) -> QuerySet[Bet]:
        return super().get_queryset(request).select_related("player")


class RollInline(PartInline):
    model = Roll


class _KindFilter(admin.SimpleListFilter):
    """Matches, races, or the specification's games."""

    title = _("tipo")
    parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return list(_KINDS.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(_OF_KIND.get(self.value() or "", Q()))


@admin.register(Table)
class TableAdmin(GameAdmin):
    list_display = ["__str__", "kind", "names", "score", "outcome", "active_at"]
    list_filter = [_KindFilter, "outcome", "active_at"]
    search_fields = [
        "id",
        "code__typed",
        "players__name__typed",
        "entry__presence__pupil__nickname__typed",
    ]
    readonly_fields = ["rolled", "winner_name"]
    inlines = [PlayerInline, BetInline, RollInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        tables = super().get_queryset(request).select_related("entry__presence__pupil")
        return tables.prefetch_related("players")

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        is_match = obj and obj.target and not obj.pair
        return ["score", "winner_name", "rounds"] if is_match else self.readonly_fields

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> Any:
        return [PlayerInline] if obj and obj.target and not obj.pair else self.inlines

    @admin.display(description=_("tipo"))
    def kind(self, table: Table) -> str:
        """Which of the three games it is."""
        return str(_KINDS["race" if table.pair else "match" if table.target else "plain"])

    @admin.display(description=_("jugadores"))
    def names(self, table: Table) -> str:
        """Who plays."""
        if table.entry:
            return table.entry.nickname
        return ", ".join(map(str, table.players.all()))

    @admin.display(description=_("Marcador"))
    def score(self, table: Table) -> str:
        """A match's rounds won, in seat order, and its target."""
        wins = "–".join(str(player.score) for player in table.players.all())
        return f"{wins} / {table.target}" if table.target and not table.pair else ""

    @admin.display(description=_("rondas"))
    def rounds(self, table: Table) -> str:
        """A match's picks and rolls, round by round."""
        return render_to_string("dados/_rounds.html", {"rounds": rounds_of(table)})

    @admin.display(description=_("tiradas"))
    def rolled(self, table: Table) -> str:
        """The rolls, with those that won marked."""
        rolls = list(table.rolls.all())
        won = rolls[-1:] if self.winner_name(table) else []
        faces = (DICE[roll.face] if table.dice == 1 else str(roll.face) for roll in rolls)
        return drawn([zip(faces, ("hit" if roll in won else "" for roll in rolls), strict=True)])

    @admin.display(description=_("gana"))
    def winner_name(self, table: Table) -> str:
        """Who won."""
        return ", ".join(map(str, table.race.winners)) if table.pair else str(table.winner or "")


@admin.register(Player)
class PlayerAdmin(PartAdmin):
    list_display = ["name", "id", "seat", "table"]
    list_filter = ["seat"]
    search_fields = ["name__typed", "table__id"]


@admin.register(Bet)
class BetAdmin(PartAdmin):
    list_display = ["player", "number", "round", "counter", "order", "table"]
    list_filter = ["number"]
    search_fields = ["player__name__typed", "table__id"]


@admin.register(Roll)
class RollAdmin(PartAdmin):
    list_display = ["face", "number", "round", "table"]
    list_filter = ["face"]
    search_fields = ["table__id"]


@admin.register(Heat)
class HeatAdmin(PartAdmin):
    list_display = ["__str__", "round", "pair"]
    search_fields = ["round__room__id"]


@admin.register(Experiment)
class ExperimentAdmin(PartAdmin):
    list_display = ["__str__", "round", "dice", "faces", "counts"]
    search_fields = ["round__room__id"]


@admin.register(Trial)
class TrialAdmin(GameAdmin):
    list_display = ["__str__", "entry__presence", "prediction", "counts", "active_at"]
    list_select_related = ["entry__presence__pupil"]
    search_fields = ["id", "entry__round__room__id", "entry__presence__pupil__nickname__typed"]


admin.site.register(DadosProblem, ProblemAdmin)
admin.site.register(DadosAttempt, AttemptAdmin)
admin.site.register(DadosSheet, SheetAdmin)
