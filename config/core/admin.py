"""The admin is for looking: nothing is added or changed, and only whole games are deleted."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.admin.utils import get_deleted_objects
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from config.core.search import terms_of

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    TabularInline = admin.TabularInline[Any, Any]
else:
    from django.contrib.admin import ModelAdmin, TabularInline

_MOST_LISTED = 200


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
        return self.visitor_columns()

    def visitor_columns(self) -> list[str]:
        """The columns that hold a visitor's id."""
        return [field.name for field in self.model._meta.fields if field.name.endswith("visitor")]


class PartInline(ReadOnly, TabularInline):
    """The parts of a game, on its page."""


class _Searchable(ReadOnly, ModelAdmin):
    """Matches each term apart. Django would ask one and the same player to match them all."""

    class Media:
        css = {"all": ["recreo/admin.css"]}

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        for term in terms_of(search_term):
            queryset = queryset.filter(self.matching(request, term))
        return queryset, False

    def matching(self, request: HttpRequest, term: str) -> Q:
        """The rows that one term finds."""
        found, _repeats = super().get_search_results(request, self.model.objects.all(), term)
        return Q(pk__in=found.values("pk"))


class _ProgressFilter(admin.SimpleListFilter):
    """Games in progress, or the rest."""

    title = _("Estado")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        self._in_progress = model_admin.in_progress
        return [("playing", _("En curso")), ("over", _("Terminadas"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        chosen = {"playing": self._in_progress, "over": ~self._in_progress}
        return queryset.filter(chosen.get(self.value() or "", Q()))


class PartAdmin(_Searchable):
    """The parts of all games, in a list of their own."""

    ordering = ["-pk"]


class GameAdmin(_Searchable):
    """Whole games, which can be deleted with all their parts."""

    ordering = ["-active_at"]
    in_progress = Q(outcome="")
    search_help_text = _("Busca por jugadores, por el nombre de la lista, por código o por enlace.")

    def get_list_filter(self, request: HttpRequest) -> Any:
        return [_ProgressFilter, *super().get_list_filter(request)]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return ModelAdmin.has_delete_permission(self, request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List all that will go. Parts cannot be deleted alone, but go with their game."""
        listed, counts = [], Counter[str]()
        for whole in self.model.deleted_with(
            self.model.objects.filter(pk__in=[g.pk for g in objs])
        ):
            rows, totals, _forbidden, _protected = get_deleted_objects(
                whole, request, self.admin_site
            )
            listed += rows
            counts.update(totals)
        if counts.total() > _MOST_LISTED:
            listed = [
                row for row in listed if not isinstance(row, list)
            ]  # the counts tell the rest
        return listed, counts, set(), []

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        self.delete_queryset(request, self.model.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        self.model.remove(self.model.objects.filter(pk__in=queryset.values("pk")))
