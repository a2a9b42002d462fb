"""Players in the admin."""

from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from config.core.admin import GameAdmin, PartAdmin
from config.people.models import Person


class NamedGameAdmin(GameAdmin):
    """Games that are also found by their players' names."""

    def matching(self, request: HttpRequest, term: str) -> Q:
        found = super().matching(request, term)
        named = Person.objects.filter(name__typed=term).values("pk")
        for column in self.visitor_columns():
            found |= Q(**{f"{column}__in": named})
        return found


@admin.register(Person)
class PersonAdmin(PartAdmin):
    list_display = ["name", "active_at"]
    # A row's own page would have the visitor's id in its address.
    list_display_links: Any = None
    actions = None
    search_fields = ["name__typed"]
    ordering = ["-active_at"]
