"""The addresses of a game's pages and actions."""

from functools import lru_cache
from uuid import UUID

from django.urls import reverse


@lru_cache(maxsize=4096)
def url_of(route: str, *ids: UUID) -> str:
    """`reverse`, remembered: every reply to a move repeats the same few addresses."""
    return reverse(route, args=ids)
