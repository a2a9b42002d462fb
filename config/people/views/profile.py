"""A player's name, and the players of this device."""

from collections.abc import Callable
from functools import wraps
from uuid import uuid4

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from config.core import limits
from config.core.actions import View, cleaned
from config.core.refusals import Refusal, TooMany
from config.core.replies import redirect_to, reply
from config.core.visitors import Request
from config.people.asking import rename
from config.people.devices import device_of
from config.people.forms import NameForm, NewPlayerForm
from config.people.models import Person


def show(request: Request, refusal: Refusal | None = None) -> HttpResponse:
    """The profile, with whatever was typed if it was refused."""
    typed = request.POST
    context = {
        "name_form": NameForm(
            typed if "name" in typed else None, initial={"name": device_of(request).name}
        ),
        "player_form": NewPlayerForm(typed if "newcomer" in typed else None),
    }
    return reply(request, "people/_profile.html", context, refusal)


def action(act: Callable[[Request], str | None]) -> View:
    """Makes a view of an action, which returns the address to go on to, or nothing to stay."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(act)
    def view(request: Request) -> HttpResponse:
        if request.method != "POST":
            return show(request)
        try:
            return redirect_to(request, act(request) or reverse("people:profile"))
        except TooMany:
            raise
        except Refusal as refusal:
            return show(request, refusal)

    return view


@action
def profile(request: Request) -> None:
    """Change the player's name."""
    rename(request, cleaned(NameForm(request.POST), in_place=True)["name"])
    messages.info(request, _("Nombre guardado."))


@action
def add(request: Request) -> str:
    """Add a player to this device."""
    name, device = (
        cleaned(NewPlayerForm(request.POST), in_place=True)["newcomer"],
        device_of(request),
    )
    if device.called(name):
        raise Refusal(_("Ese nombre está repetido. Elige otro."))
    device.check_room()
    limits.count_new_game(request)
    device.add(uuid4(), 0)
    device.take_name(name)
    device.drop_blanks()
    return reverse("home")


@action
def switch(request: Request) -> str:
    """Play as another of this device's players."""
    device_of(request).visitor = device_of(request).tagged(request.POST.get("switch", ""))
    device_of(request).drop_blanks()
    return reverse("home")


@action
def sign_out(request: Request) -> None:
    """Shut every other device out."""
    device = device_of(request)
    device.add(device.visitor, Person.shut_out(device.visitor, device.epochs[device.visitor]))
    messages.info(request, _("Has salido en los demás dispositivos."))


@action
def forget(request: Request) -> None:
    """Take the player off this device. Their games and other devices stay."""
    device_of(request).forget(request.visitor)
    messages.info(request, _("Este dispositivo ha olvidado al jugador."))


@action
def erase(request: Request) -> None:
    """Take the player off every device and out of shared games, and their name out of all."""
    Person.erase(request.visitor, device_of(request).epochs[request.visitor])
    device_of(request).forget(request.visitor)
    messages.info(request, _("Se ha borrado al jugador."))
