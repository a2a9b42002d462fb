"""Players in the admin."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from config.core.admin import GameAdmin, PartAdmin
from config.people.models import Person


class NamedGameAdmin(GameAdmin):
    """Games that are also found by their players' names."""

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        if search_term.strip():
            named = Person.objects.filter(name__typed=search_term).values("pk")
            for column in self.get_exclude(request):
                found |= queryset.filter(**{f"{column}__in": named})
        return found, has_duplicates


@admin.register(Person)
class PersonAdmin(PartAdmin):
    list_display = ["name", "active_at"]
    # A row's own page would have the visitor's id in its address.
    list_display_links: Any = None
    actions = None
    search_fields = ["name__typed"]
    ordering = ["-active_at"]
