"""A player is a visitor. They get a row here only once they take a name or link a device."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Self

from django.db import connection, models, transaction
from django.db.models import OuterRef, Q, Subquery
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac
from django.utils.translation import gettext_lazy as _

from config.core.apps import game_apps, game_models
from config.core.fields import LONGEST_NAME, squeeze
from config.core.invitations import ALPHABET
from config.core.names import isolated
from config.core.refusals import Spent
from config.core.visitors import Visitor
from config.people.scrubbing import scrub_on_commit

LINK_CODE_LENGTH = 8
LINK_LIFETIME = timedelta(minutes=10)
_LINK_MEMORY = timedelta(days=7)  # how long an old code is told from a wrong one


class Person(models.Model):
    """A visitor's name, and the counter that their devices' cookies repeat."""

    visitor = models.UUIDField(primary_key=True)
    name = models.CharField(_("nombre"), max_length=LONGEST_NAME, blank=True)
    # A cookie with a lower number has been shut out.
    epoch = models.PositiveIntegerField(default=0)
    is_linked = models.BooleanField(_("con varios dispositivos"), default=False)
    is_erased = models.BooleanField(_("borrado"), default=False)
    active_at = models.DateTimeField(_("último cambio"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("jugador")
        verbose_name_plural = _("jugadores")

    def __str__(self) -> str:
        return isolated(self.name)

    @classmethod
    def among(cls, visitors: Iterable[Visitor]) -> list[Self]:
        """Those of some visitors who have a row. Every request asks, so no ORM query is built."""
        ids = [cls._meta.pk.get_db_prep_value(visitor, connection) for visitor in visitors]
        marks = ", ".join(["%s"] * len(ids))
        table = "SELECT visitor, name, epoch, is_linked, is_erased FROM people_person"
        return list(cls.objects.raw(f"{table} WHERE visitor IN ({marks})", ids))

    @classmethod
    def rename(cls, visitor: Visitor, name: str) -> None:
        """Give a visitor a name, or with "" take it away."""
        Person.objects.bulk_create(
            [Person(visitor=visitor, name=name)],
            update_conflicts=True,
            unique_fields=["visitor"],
            update_fields=["name", "active_at"],
        )

    @classmethod
    @transaction.atomic
    def shut_out(cls, visitor: Visitor, epoch: int) -> int:
        """Void every cookie and link of the visitor's. Gives the epoch for this device."""
        person, _new = cls.objects.select_for_update().get_or_create(visitor=visitor)
        # After a restore, a cookie can be ahead of its row.
        person.epoch, person.active_at = max(person.epoch, epoch) + 1, timezone.now()
        person.is_linked = False
        person.save()
        person.links.filter(expires_at__gt=person.active_at).update(expires_at=person.active_at)
        return person.epoch

    @classmethod
    @transaction.atomic
    def erase_names(cls, visitor: Visitor) -> None:
        """Take the visitor's name out of everything stored. Results stay."""
        _lock_games_of(visitor)
        _erase_names(visitor)

    @classmethod
    @transaction.atomic
    def erase(cls, visitor: Visitor, epoch: int) -> None:
        """Take the visitor off every device and out of shared games, and their name out of all."""
        _lock_games_of(visitor)
        cls.shut_out(visitor, epoch)
        cls.objects.filter(visitor=visitor).update(is_erased=True)
        for model in game_models():
            model.withdraw(visitor)
        _erase_names(visitor)

    @classmethod
    def erased_among(cls, visitors: Iterable[Visitor | None]) -> list[Visitor]:
        """Those who can never come back, and so must not be waited for."""
        erased = cls.objects.filter(pk__in=list(visitors), is_erased=True)
        return list(erased.values_list("pk", flat=True))

    @classmethod
    def drop_if_spare(cls, visitor: Visitor) -> None:
        """Delete a row that holds no name, joins no devices and shuts none out of anything."""
        row = cls.objects.filter(pk=visitor, name="", is_linked=False)
        has_no_use = Q(epoch=0) if has_games(visitor) else Q(epoch=0) | Q(is_erased=True)
        with transaction.atomic():
            spare = row.filter(has_no_use).exclude(links__expires_at__gt=timezone.now())
            # The lock keeps a name from being taken between this look and the deletion.
            if spare.select_for_update().first():
                row.delete()


def _lock_games_of(visitor: Visitor) -> None:
    """Take at once, rooms first, every lock that erasing someone can come to need."""
    for model in sorted(game_models(), key=lambda model: not model.holds_games):
        model.lock_all(model.involving(visitor))


def _erase_names(visitor: Visitor) -> None:
    """Erase them, with those locks held."""
    Person.objects.filter(visitor=visitor).update(name="")
    for app in game_apps():
        app.erase_names(visitor)
    scrub_on_commit()


def has_games(visitor: Visitor) -> bool:
    """Whether any stored game or room involves the visitor."""
    return any(model.involving(visitor).exists() for model in game_models())


def name_of(visitor: Visitor | None) -> str:
    """A visitor's name, or "" if they have none."""
    names = Person.objects.values_list("name", flat=True)
    return (visitor and names.filter(pk=visitor).first()) or ""


def name_in(column: str) -> Subquery:
    """The name of the visitor in a column, for `annotate`, which spares a query."""
    return Subquery(Person.objects.filter(pk=OuterRef(column)).values("name"))


class Link(models.Model):
    """A code with which one other device becomes this player. Only its hash is stored."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="links")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)
    used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"link {self.pk}"

    @classmethod
    @transaction.atomic
    def offer(cls, visitor: Visitor) -> str:
        """A new code."""
        now, code = timezone.now(), get_random_string(LINK_CODE_LENGTH, ALPHABET)
        cls.objects.filter(expires_at__lt=now - _LINK_MEMORY).delete()
        person, _new = Person.objects.get_or_create(visitor=visitor)
        cls.objects.create(person=person, digest=_digest(code), expires_at=now + LINK_LIFETIME)
        return code

    @classmethod
    def find(cls, typed: str) -> Self | None:
        """The link with this code, however it was spaced, hyphenated or cased."""
        return cls.objects.select_related("person").filter(digest=_digest(typed)).first()

    def check_usable(self) -> None:
        """Refuse a link that was used or has expired, saying which."""
        if self.used_at:
            raise Spent(_("Ese código ya se ha usado. Pide otro en el primer dispositivo."))
        if self.expires_at <= timezone.now():
            raise Spent(_("Ese código ha caducado. Pide otro en el primer dispositivo."))

    @transaction.atomic
    def use(self) -> Person:
        """Spend the link. The person's lock orders this with other tries, and with shutting out."""
        person = Person.objects.select_for_update().get(pk=self.person_id)
        self.refresh_from_db()
        self.check_usable()
        self.used_at = timezone.now()
        self.save()
        person.is_linked, person.active_at = True, self.used_at
        person.save()
        return person


def _digest(code: str) -> str:
    """What is stored of a code."""
    return salted_hmac("device link", squeeze(code), algorithm="sha256").hexdigest()
