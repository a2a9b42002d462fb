"""The players of one device, as its signed cookie lists them."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self, cast
from uuid import UUID, uuid4

from django.conf import settings
from django.core import signing
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from config.core.names import fitted, name_key
from config.core.refusals import Refusal
from config.core.visitors import COOKIE, LIFETIME, Visitor
from config.people.models import Person, has_games

MOST_PLAYERS = 40  # about 1.5 KB, of the 4 that a cookie may hold
_SALT = "device"
_LONGEST_BADGE = 12


class Player(NamedTuple):
    """One player of a device, as its pages show them."""

    tag: str
    label: str
    is_playing: bool


def tag_of(visitor: Visitor) -> str:
    """What stands for a visitor in their own pages, from which the id cannot be found."""
    return salted_hmac("player tag", visitor.hex, algorithm="sha256").hexdigest()[:10]


class Device:
    """Each player's epoch, in order of arrival, and which of them is playing."""

    def __init__(self, epochs: dict[Visitor, int], visitor: Visitor, value: str = "") -> None:
        self.epochs, self.visitor = epochs, visitor
        self.names: dict[Visitor, str] = {}
        self.is_linked = False  # whether whoever is playing has another device
        self.shut_out: dict[str, Person] = {}  # by tag, those whom `look_up` dropped
        self._value = value

    @classmethod
    def read(cls, cookies: Mapping[str, str]) -> Self | None:
        """The device that these cookies describe, if one of them is this site's."""
        with suppress(KeyError, signing.BadSignature):
            value = signing.Signer(salt=_SALT).unsign(cookies[settings.PLAYERS_COOKIE_NAME])
            _day, playing, *players = value.split("_")
            epochs = {UUID(player[:32]): int(player[32:]) for player in players}
            return cls(epochs, list(epochs)[int(playing)], value)
        # Format 1 had one visitor, under a name that every site on a host shared.
        request = HttpRequest()
        request.COOKIES = dict(cookies)
        known = request.get_signed_cookie(COOKIE, default=None)
        return cls({UUID(known): 0}, UUID(known)) if known else None

    @classmethod
    def new(cls) -> Self:
        """A device that has not been here before."""
        visitor = uuid4()
        return cls({visitor: 0}, visitor)

    def attach_to(self, request: HttpRequest) -> None:
        """Be the `request.device` that templates and `device_of` read."""
        vars(request)["device"] = self

    def look_up(self) -> bool:
        """Learn the players' names, and drop any who shut this device out. Says if one did."""
        people = Person.among(self.epochs)
        self.names = {person.pk: person.name for person in people}
        self.is_linked = any(p.is_linked and p.pk == self.visitor for p in people)
        self.shut_out = {tag_of(p.pk): p for p in people if self.epochs[p.pk] < p.epoch}
        for person in self.shut_out.values():
            self.forget(person.pk)
        return bool(self.shut_out)

    def write(self, response: HttpResponse) -> None:
        """Set the cookie if it has changed, and once a day to keep it alive.

        Setting it every time would let a slow page undo what another tab has just done.
        """
        playing = list(self.epochs).index(self.visitor)
        players = (f"{visitor.hex}{epoch}" for visitor, epoch in self.epochs.items())
        value = "_".join([str(date.today().toordinal()), str(playing), *players])
        if value != self._value:
            response.set_cookie(
                settings.PLAYERS_COOKIE_NAME,
                signing.Signer(salt=_SALT).sign(value),
                max_age=LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )

    @property
    def tag(self) -> str:
        """The tag of whoever is playing, which their forms send back."""
        return tag_of(self.visitor)

    @property
    def name(self) -> str:
        """The name of whoever is playing, or ""."""
        return self.names.get(self.visitor, "")

    @property
    def label(self) -> str:
        """What to call whoever is playing."""
        return next(player.label for player in self.players if player.is_playing)

    @property
    def badge(self) -> str:
        """The label, short enough for a page's header and still unlike the others."""
        labels = fitted([player.label for player in self.players], _LONGEST_BADGE)
        return labels[list(self.epochs).index(self.visitor)]

    @property
    def players(self) -> list[Player]:
        """Everyone on this device. Namesakes, whom linking can bring together, get a number."""
        players, seen = [], set()
        for number, visitor in enumerate(self.epochs, 1):
            label = self.names.get(visitor) or _("Jugador %(number)d") % {"number": number}
            shown = f"{label} ({number})" if name_key(label) in seen else label
            seen.add(name_key(label))
            players.append(Player(tag_of(visitor), shown, visitor == self.visitor))
        return players

    def called(self, name: str) -> Visitor | None:
        """The player who goes by that name here, however it was typed."""
        if name_key(name) == name_key(self.name):
            return self.visitor
        labels = zip(self.epochs, self.players, strict=True)
        return next((v for v, player in labels if name_key(player.label) == name_key(name)), None)

    def meant_by(self, name: str) -> Visitor:
        """Who says "I am `name`": whoever goes by it, a nameless player, or else a newcomer."""
        if not name:
            return self.visitor
        return self.called(name) or (uuid4() if self.name else self.visitor)

    def tagged(self, tag: str) -> Visitor:
        """The player with that tag."""
        for visitor in self.epochs:
            if tag_of(visitor) == tag:
                return visitor
        raise Refusal(_("Ese jugador ya no está en este dispositivo."))

    def check_room(self) -> None:
        """Refuse if another player would not fit in the cookie."""
        if len(self.epochs) >= MOST_PLAYERS:
            text = _("En un dispositivo caben %(most)d jugadores. Olvida antes a alguno.")
            raise Refusal(text % {"most": MOST_PLAYERS})

    def add(self, visitor: Visitor, epoch: int) -> None:
        """Take a player in, to play from now on."""
        self.epochs[visitor], self.visitor = epoch, visitor

    def forget(self, visitor: Visitor) -> None:
        """Take a player off this device, which is never left without one."""
        del self.epochs[visitor]
        self.epochs = self.epochs or {uuid4(): 0}
        if visitor == self.visitor:
            self.visitor = next(iter(self.epochs))

    def drop_blanks(self) -> None:
        """Forget those, other than whoever is playing, who have neither a name nor a game."""
        blank = {v for v in self.epochs if v != self.visitor and not self.names.get(v)}
        awaited = Q(is_linked=True) | Q(links__expires_at__gt=timezone.now())
        elsewhere = Person.objects.filter(awaited, pk__in=blank).values_list("pk", flat=True)
        for visitor in blank - set(elsewhere):
            if not has_games(visitor):
                self.forget(visitor)

    def take_name(self, name: str) -> None:
        """Name whoever is playing, if a name was given, is news and is nobody else's here."""
        if name and name != self.name and self.called(name) in (None, self.visitor):
            Person.rename(self.visitor, name)
            self.names[self.visitor] = name


def device_of(request: HttpRequest) -> Device:
    """The device that sent a request."""
    return cast(Device, vars(request)["device"])
