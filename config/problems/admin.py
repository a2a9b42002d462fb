"""Problems in the admin."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from config.core.admin import PartAdmin
from config.people.admin import NamedGameAdmin
from config.problems.models import Attempt


class ProblemAdmin(PartAdmin):
    list_display = ["__str__", "level", "day", "created_at"]
    list_filter = ["level", "day"]
    search_fields = ["id"]
    ordering = ["-created_at"]


class AttemptAdmin(NamedGameAdmin):
    list_display = ["__str__", "level", "result", "problem", "entry__presence", "active_at"]
    list_select_related = ["problem", "entry__presence__pupil"]
    list_filter = ["level", "outcome", "is_helped", "active_at"]
    search_fields = ["id", "problem__id", "entry__presence__pupil__nickname__typed"]

    @admin.display(description=_("resultado"))
    def result(self, attempt: Attempt) -> str:
        """Unaided, helped or failed."""
        return str(attempt.result.label) if attempt.result else ""


class SheetAdmin(NamedGameAdmin):
    list_display = ["__str__", "level", "created_at"]
    list_filter = ["level"]
    search_fields = ["id"]
