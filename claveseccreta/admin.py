"""Clave Secreta in the admin."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from claveseccreta import rules
from claveseccreta.models import (
    Board,
    Guess,
    Puzzle,
    Review,
    Riddle,
    RiddleAttempt,
    RiddleSheet,
)
from config.core.admin import PartAdmin, PartInline, drawn
from config.core.names import isolated
from config.people.admin import NamedGameAdmin
from config.people.models import name_in
from config.problems.admin import AttemptAdmin, ProblemAdmin, SheetAdmin


class GuessInline(PartInline):
    model = Guess


@admin.register(Board)
class BoardAdmin(NamedGameAdmin):
    list_display = ["__str__", "kind", "player", "outcome", "used", "hinted", "active_at"]
    list_select_related = ["entry__presence__pupil"]
    list_filter = ["kind", "outcome", "puzzle__mode", "hinted", "active_at"]
    search_fields = [
        "id",
        "puzzle__id",
        "puzzle__room__id",
        "puzzle__secret__typed",
        "entry__presence__pupil__nickname__typed",
    ]
    readonly_fields = ["player", "secret", "board"]
    inlines = [GuessInline]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).annotate(known_as=name_in("visitor"))

    @admin.display(description=_("jugador"))
    def player(self, board: Board) -> str:
        """Whose board it is."""
        return isolated(board.entry.nickname) if board.entry else board.known_as or ""

    @admin.display(description=_("número secreto"))
    def secret(self, board: Board) -> str:
        """The number to find."""
        return board.puzzle.secret

    @admin.display(description=_("tablero"))
    def board(self, board: Board) -> str:
        """The guesses in their colours."""
        guesses, secret = [guess for guess, _told in board.history], board.puzzle.secret
        return drawn(zip(guess, rules.score(secret, guess), strict=True) for guess in guesses)


@admin.register(Puzzle)
class PuzzleAdmin(PartAdmin):
    list_display = ["__str__", "secret", "mode", "attempts", "day", "room", "round", "created_at"]
    list_select_related = ["room"]
    list_filter = ["mode", "digits", "day"]
    search_fields = ["id", "room__id", "secret__typed"]
    ordering = ["-created_at"]


@admin.register(Guess)
class GuessAdmin(PartAdmin):
    list_display = ["digits", "number", "board"]
    list_filter = ["board__kind"]
    search_fields = ["digits__typed", "board__id"]


@admin.register(Review)
class ReviewAdmin(PartAdmin):
    list_display = ["board", "skill", "luck"]
    search_fields = ["board__id"]


admin.site.register(Riddle, ProblemAdmin)
admin.site.register(RiddleAttempt, AttemptAdmin)
admin.site.register(RiddleSheet, SheetAdmin)
