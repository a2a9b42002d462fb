"""Who else may run a room: whoever came by its key, and the owner of the computer."""

from typing import TYPE_CHECKING

from django.db import models
from django.utils.crypto import get_random_string, salted_hmac
from django.utils.translation import gettext_lazy as _

from config.core.fields import squeeze
from config.core.invitations import ALPHABET
from config.core.refusals import Spent
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom

KEY_LENGTH = 12


def digest_of(key: str) -> str:
    """What is stored of a key, however it was spaced, hyphenated or cased."""
    return salted_hmac("room key", squeeze(key), algorithm="sha256").hexdigest()


class Cohost(models.Model):
    """A host of one room, other than whoever made it."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="cohosts", db_index=False, verbose_name=_("sala")
    )
    visitor = models.UUIDField(db_index=True)
    came_by_key = models.BooleanField(_("entró con la llave"))

    class Meta:
        verbose_name = _("codirección")
        verbose_name_plural = _("codirecciones")
        constraints = [
            models.UniqueConstraint(name="classroom_hosts_once", fields=["room", "visitor"])
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"


class Hosts:
    """Lets them in, and shuts them out."""

    def __init__(self, room: "Classroom") -> None:
        self.room = room

    def make_key(self, visitor: Visitor) -> str:
        """A new key, which shuts out everyone else who came by an earlier one."""
        key = get_random_string(KEY_LENGTH, ALPHABET)
        with self.room.hosting(visitor):
            self.room.cohosts.filter(came_by_key=True).exclude(visitor=visitor).delete()
            self.room.advance(key_digest=digest_of(key))
        return key

    def use_key(self, visitor: Visitor, key: str) -> None:
        """Make a host of whoever has the room's key."""
        with self.room.locked():
            if self.room.key_digest != digest_of(key):
                raise Spent(_("Esa llave ya no vale: se ha hecho otra."))
            if not self.room.is_hosted_by(visitor):
                self._add(visitor, came_by_key=True)

    def add_owner(self, visitor: Visitor) -> None:
        """Make a host of the computer's owner, whom no key shuts out."""
        with self.room.locked():
            if visitor != self.room.host_visitor:
                self._add(visitor, came_by_key=False)

    def _add(self, visitor: Visitor, came_by_key: bool) -> None:
        """Store a host. A host's screen plays no games, so it gives up any seat."""
        if (seat := self.room.seat_of(visitor)) and seat.is_in and self.room.is_on:
            self.room.seating.leave(visitor)
        self.room.cohosts.update_or_create(visitor=visitor, defaults={"came_by_key": came_by_key})
