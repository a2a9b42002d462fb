"""Tres en raya in the admin."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from config.core.admin import GameAdmin, PartAdmin, PartInline, drawn
from tresenraya.models import Match, Move


class MoveInline(PartInline):
    model = Move


@admin.register(Match)
class MatchAdmin(GameAdmin):
    list_display = ["__str__", "size", "line", "opponent", "outcome", "winner", "active_at"]
    list_filter = ["opponent", "size", "line", "outcome", "active_at"]
    search_fields = ["id", "code__typed"]
    readonly_fields = ["board"]
    inlines = [MoveInline]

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
