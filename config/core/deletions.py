"""A game can be deleted between any two queries of a request, and then anything may fail."""

from uuid import UUID

from django.db.models import UUIDField
from django.http import HttpRequest

from config.core.apps import game_apps


def lost_its_game(request: HttpRequest) -> bool:
    """Whether the request is about a game, room or challenge that is no longer stored."""
    if not (id := _named_id(request)):
        return False
    models = (model for app in game_apps() for model in app.get_models())
    named_by_id = (model for model in models if isinstance(model._meta.pk, UUIDField))
    return not any(model._default_manager.filter(pk=id).exists() for model in named_by_id)


def _named_id(request: HttpRequest) -> UUID | None:
    """The id that the address holds, on the site or in the admin, or that its view found."""
    named = request.resolver_match.kwargs if request.resolver_match else {}
    try:
        return UUID(str(named.get("id", named.get("object_id", getattr(request, "game_id", "")))))
    except ValueError:
        return None
