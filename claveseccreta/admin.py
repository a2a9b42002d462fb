"""Clave Secreta in the admin."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from claveseccreta import rules
from claveseccreta.models import Board, Guess, Member, Puzzle, Room
from config.core.admin import GameAdmin, PartAdmin, PartInline, drawn


class GuessInline(PartInline):
    model = Guess


class MemberInline(PartInline):
    model = Member


class RoundInline(PartInline):
    model = Puzzle
    fields = ["round", "secret", "created_at"]


@admin.register(Board)
class BoardAdmin(GameAdmin):
    list_display = ["__str__", "kind", "member", "outcome", "used", "hinted", "active_at"]
    list_select_related = ["member"]
    list_filter = ["kind", "outcome", "puzzle__mode", "hinted", "active_at"]
    search_fields = ["id", "puzzle__secret", "member__nickname"]
    readonly_fields = ["secret", "board"]
    inlines = [GuessInline]

    @admin.display(description=_("número secreto"))
    def secret(self, board: Board) -> str:
        """The number to find."""
        return board.puzzle.secret

    @admin.display(description=_("tablero"))
    def board(self, board: Board) -> str:
        """The guesses in their colours."""
        guesses, secret = [guess for guess, _told in board.history], board.puzzle.secret
        return drawn(zip(guess, rules.score(secret, guess), strict=True) for guess in guesses)


@admin.register(Room)
class RoomAdmin(GameAdmin):
    list_display = ["__str__", "code", "round", "digits", "mode", "active_at"]
    list_filter = ["mode", "active_at"]
    search_fields = ["id", "code", "members__nickname"]
    inlines = [MemberInline, RoundInline]


@admin.register(Puzzle)
class PuzzleAdmin(PartAdmin):
    list_display = ["__str__", "secret", "mode", "attempts", "day", "room", "created_at"]
    list_select_related = ["room"]
    list_filter = ["mode", "digits", "day"]
    search_fields = ["id", "secret"]
    ordering = ["-created_at"]


@admin.register(Guess)
class GuessAdmin(PartAdmin):
    list_display = ["digits", "number", "board"]
    list_filter = ["board__kind"]
    search_fields = ["digits", "board__id"]


@admin.register(Member)
class MemberAdmin(PartAdmin):
    list_display = ["nickname", "removed", "room"]
    list_filter = ["removed"]
    search_fields = ["nickname", "room__id"]
