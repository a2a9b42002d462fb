"""Problems in the admin."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from config.core.admin import GameAdmin, PartAdmin
from config.core.problems.models import Attempt


class ProblemAdmin(PartAdmin):
    list_display = ["__str__", "level", "day", "created_at"]
    list_filter = ["level", "day"]
    search_fields = ["id"]
    ordering = ["-created_at"]


class AttemptAdmin(GameAdmin):
    list_display = ["__str__", "level", "result", "problem", "active_at"]
    list_select_related = ["problem"]
    list_filter = ["level", "outcome", "is_helped", "active_at"]
    search_fields = ["id", "problem__id"]

    @admin.display(description=_("resultado"))
    def result(self, attempt: Attempt) -> str:
        """Unaided, helped or failed."""
        return str(attempt.result.label) if attempt.result else ""


class SheetAdmin(GameAdmin):
    list_display = ["__str__", "level", "created_at"]
    list_filter = ["level"]
    search_fields = ["id"]
