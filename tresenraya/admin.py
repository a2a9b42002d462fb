"""Tres en raya in the admin."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.admin import PartAdmin, PartInline, drawn
from config.core.names import isolated
from config.people.admin import NamedGameAdmin
from config.problems.admin import AttemptAdmin, ProblemAdmin, SheetAdmin
from tresenraya.models import Match, Move, Pairing, TresAttempt, TresProblem, TresSheet


class MoveInline(PartInline):
    model = Move


class PairingInline(PartInline):
    model = Pairing


@admin.register(Match)
class MatchAdmin(NamedGameAdmin):
    list_display = [
        "__str__",
        "players",
        "size",
        "line",
        "opponent",
        "outcome",
        "winner",
        "active_at",
    ]
    list_filter = ["opponent", "size", "line", "outcome", "active_at"]
    search_fields = [
        "id",
        "code__typed",
        "x_name__typed",
        "o_name__typed",
        "room__id",
        "pairing__x_entry__presence__pupil__nickname__typed",
        "pairing__o_entry__presence__pupil__nickname__typed",
    ]
    readonly_fields = ["players", "board"]
    inlines = [PairingInline, MoveInline]

    def get_queryset(self, request: HttpRequest) -> Any:
        return Match.objects.named().select_related(
            "pairing__x_entry__presence__pupil", "pairing__o_entry__presence__pupil"
        )

    @admin.display(description=_("jugadores"))
    def players(self, match: Match) -> str:
        """Who plays each mark."""
        names = (
            {"X": match.x_name, "O": match.o_name}
            if match.x_name or match.o_name
            else {"X": match.x_known_as, "O": match.o_known_as}
        )
        if pairing := getattr(match, "pairing", None):
            names = {
                mark: one.nickname
                for mark, one in (("X", pairing.x_entry), ("O", pairing.o_entry))
                if one
            }
        return ", ".join(f"{mark}: {isolated(name)}" for mark, name in names.items() if name)

    @admin.display(description=_("tablero"))
    def board(self, match: Match) -> str:
        """The position, with any winning line marked."""
        struck = {cell for line in match.game.winning_lines for cell in line}
        cells = [(m or "", "hit" if c in struck else "") for c, m in enumerate(match.game.board)]
        return drawn(
            cells[start : start + match.size] for start in range(0, len(cells), match.size)
        )


@admin.register(Move)
class MoveAdmin(PartAdmin):
    list_display = ["__str__", "cell", "match"]
    list_filter = ["match__size"]
    search_fields = ["match__id"]


@admin.register(Pairing)
class PairingAdmin(PartAdmin):
    list_display = ["round", "x_entry", "o_entry", "match"]
    list_select_related = ["round", "x_entry", "o_entry", "match"]
    search_fields = [
        "x_entry__presence__pupil__nickname__typed",
        "o_entry__presence__pupil__nickname__typed",
        "match__id",
    ]


admin.site.register(TresProblem, ProblemAdmin)
admin.site.register(TresAttempt, AttemptAdmin)
admin.site.register(TresSheet, SheetAdmin)
