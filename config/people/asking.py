"""What a typed name does: it says who is playing, or it names them. It never renames another."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.db import transaction
from django.utils.translation import gettext as _

from config.core import limits
from config.core.actions import cleaned
from config.core.names import with_plain_names
from config.core.refusals import Refusal
from config.core.visitors import Request, Visitor
from config.people.devices import device_of
from config.people.forms import NameForm
from config.people.models import Person


@contextmanager
def playing_as(request: Request, name: str) -> Iterator[Visitor]:
    """Act as the player whom a name means on this device, who plays on unless that is refused.

    If it is another player, the reply must load a new page, since the open one is not theirs.
    """
    device = device_of(request)
    visitor = device.meant_by(name)
    if visitor not in device.epochs:
        device.check_room()
    is_new_name = bool(name) and not device.called(name)
    if is_new_name:
        limits.count_new_game(request)
    with transaction.atomic():
        if is_new_name:
            Person.rename(visitor, name)
        yield visitor
    if is_new_name:
        device.names[visitor] = name
    if visitor != request.visitor:
        device.add(visitor, device.epochs.get(visitor, 0))
        messages.info(request, with_plain_names(_("Aquí juega ahora %(name)s."), name=device.label))
        device.drop_blanks()
        request.visitor = visitor


def typed_name(request: Request) -> str:
    """The name that a form brought, or ""."""
    return str(cleaned(NameForm(request.POST))["name"])


def rename(request: Request, name: str) -> None:
    """Change the name of whoever is playing, or with "" take it away."""
    device = device_of(request)
    if name == device.name:
        return
    if name and device.called(name) not in (None, device.visitor):
        raise Refusal(_("Ese nombre está repetido. Elige otro."))
    limits.count_new_game(request)
    Person.rename(device.visitor, name)
    device.names[device.visitor] = name


def take_name(request: Request) -> bool:
    """Keep the name that a seated player's form brought, and say whether it was news."""
    device, name = device_of(request), typed_name(request)
    if name in ("", device.name):
        return False
    if device.name and len(device.epochs) > 1 and not device.called(name):
        text = _("Esta partida es de %(name)s. Su nombre se cambia en Tu perfil.")
        raise Refusal(with_plain_names(text, name=device.name))
    rename(request, name)
    return True
