"""Deprecated: shortcuts for queries that the ORM writes as well."""

from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db.models import Model, QuerySet
from django.shortcuts import get_object_or_404
from typing_extensions import deprecated

Row = TypeVar("Row")


class Lookup(Generic[Row]):
    """Deprecated: use the queryset itself. It can stand in for one in `actions`."""

    def __init__(self, rows: QuerySet[Any, Row], field: str = "pk") -> None:
        self.rows, self.field = rows, field
        self.model, self.get = rows.model, rows.get

    @deprecated("Use QuerySet.filter")
    def __call__(self, id: UUID) -> list[Row]:
        return list(self.rows.filter(**{self.field: id}))

    @deprecated("Use django.shortcuts.get_object_or_404")
    def get_or_404(self, id: UUID) -> Any:
        """The one row with that id."""
        return get_object_or_404(self.rows, **{self.field: id})


@deprecated("Use Game.advance")
def update_at_version(game: Model, version: int, changes: dict[str, Any]) -> bool:
    """Save changes if the game is at that version, and say whether it was."""
    return bool(game._meta.default_manager.filter(pk=game.pk, version=version).update(**changes))  # type: ignore[union-attr]
