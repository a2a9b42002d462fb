"""Asking for a name in a game's own forms, where others will first see it."""

from config.core.actions import cleaned
from config.core.visitors import Request
from config.people.forms import NameForm


def take_name(request: Request) -> None:
    """Keep the name that a form brought, if it brought one."""
    request.device.take_name(cleaned(NameForm(request.POST))["name"])
