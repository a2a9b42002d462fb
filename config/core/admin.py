"""The admin is for looking: nothing is added or changed, and only whole games are deleted."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.admin.utils import get_deleted_objects
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from config.core import search  # noqa: F401 (registers the lookup)

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    TabularInline = admin.TabularInline[Any, Any]
else:
    from django.contrib.admin import ModelAdmin, TabularInline


def drawn(rows: Iterable[Iterable[tuple[str, str]]]) -> str:
    """A board as a table, from rows of cells that each have a text and a class."""
    return render_to_string("admin/_drawn.html", {"rows": rows})


class ReadOnly:
    """Allows nothing but looking, and shows no visitor's id."""

    model: Any

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_exclude(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [field.name for field in self.model._meta.fields if field.name.endswith("visitor")]


class PartInline(ReadOnly, TabularInline):
    """The parts of a game, on its page."""


class PartAdmin(ReadOnly, ModelAdmin):
    """The parts of all games, in a list of their own."""

    ordering = ["-pk"]


class GameAdmin(ReadOnly, ModelAdmin):
    """Whole games, which can be deleted with all their parts."""

    ordering = ["-active_at"]

    class Media:
        css = {"all": ["recreo/admin.css"]}

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return ModelAdmin.has_delete_permission(self, request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List all that will go. Parts cannot be deleted alone, but go with their game."""
        listed, counts = [], Counter[str]()
        for whole in self.model.wholes(self.model.objects.filter(pk__in=[g.pk for g in objs])):
            rows, totals, _forbidden, _protected = get_deleted_objects(
                whole, request, self.admin_site
            )
            listed += rows
            counts.update(totals)
        return listed, counts, set(), []

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        self.delete_queryset(request, self.model.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        self.model.remove(self.model.objects.filter(pk__in=queryset.values("pk")))
