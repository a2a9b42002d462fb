"""Deprecated: Django's `reverse` gives the same addresses."""

from uuid import UUID

from django.urls import reverse
from typing_extensions import deprecated


@deprecated("Use django.urls.reverse")
def url_of(route: str, *ids: UUID) -> str:
    """The address of a named route."""
    return reverse(route, args=ids)
