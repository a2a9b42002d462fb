"""Dados in the admin."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.admin import GameAdmin, PartAdmin, PartInline, drawn
from dados.models import Bet, Experiment, Player, Roll, Table, Trial

DICE = " ⚀⚁⚂⚃⚄⚅"


class PlayerInline(PartInline):
    model = Player


class BetInline(PartInline):
    model = Bet


class RollInline(PartInline):
    model = Roll


@admin.register(Table)
class TableAdmin(GameAdmin):
    list_display = ["__str__", "names", "outcome", "active_at"]
    list_filter = ["outcome", "active_at"]
    search_fields = ["id", "code__typed", "players__name__typed"]
    readonly_fields = ["rolled", "winner_name"]
    inlines = [PlayerInline, BetInline, RollInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return super().get_queryset(request).prefetch_related("players")

    @admin.display(description=_("jugadores"))
    def names(self, table: Table) -> str:
        """Who plays."""
        return ", ".join(map(str, table.players.all()))

    @admin.display(description=_("tiradas"))
    def rolled(self, table: Table) -> str:
        """The rolls, with the winning one marked."""
        return drawn(
            [
                [
                    (DICE[f] if table.dice == 1 else str(f), "hit" if f in table.numbers else "")
                    for f in table.faces
                ]
            ]
        )

    dice = rolled  # its released name, which a field now has

    @admin.display(description=_("gana"))
    def winner_name(self, table: Table) -> str:
        """Who won."""
        return str(table.winner or "")


@admin.register(Player)
class PlayerAdmin(PartAdmin):
    list_display = ["name", "id", "seat", "table"]
    list_filter = ["seat"]
    search_fields = ["name__typed", "table__id"]


@admin.register(Bet)
class BetAdmin(PartAdmin):
    list_display = ["player", "number", "order", "table"]
    list_filter = ["number"]
    search_fields = ["player__name__typed", "table__id"]


@admin.register(Roll)
class RollAdmin(PartAdmin):
    list_display = ["face", "number", "table"]
    list_filter = ["face"]
    search_fields = ["table__id"]


@admin.register(Experiment)
class ExperimentAdmin(PartAdmin):
    list_display = ["__str__", "round", "dice", "counts"]
    search_fields = ["round__room__id"]


@admin.register(Trial)
class TrialAdmin(GameAdmin):
    list_display = ["__str__", "pupil", "prediction", "counts", "active_at"]
    search_fields = ["id", "pupil__nickname__typed"]
