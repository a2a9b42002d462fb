"""Whose names a room keeps. A name belongs to whoever typed it, and the class list to the host."""

from django.db.models import Q, QuerySet

from config.classroom.models.pupils import Pupil
from config.core.names import IS_ANONYMOUS
from config.core.visitors import Visitor


def still_named() -> QuerySet[Pupil]:
    """The pupils whose names have not been erased."""
    return Pupil.objects.exclude(nickname__regex=IS_ANONYMOUS, own_nickname="", name="")


def names_of(visitor: Visitor) -> QuerySet[Pupil]:
    """The pupils whom the visitor named. A seat that was granted has one child at both ends."""
    was_granted = Q(visitor__isnull=False, former_visitor__isnull=False)
    is_theirs = Q(first_visitor=visitor) | was_granted & (
        Q(visitor=visitor) | Q(former_visitor=visitor)
    )
    return still_named().filter(is_theirs, name="")


def hosts_names() -> QuerySet[Pupil]:
    """The pupils whose names are no player's own, and so go with their room's host or idle time."""
    return still_named().filter(Q(first_visitor=None) | ~Q(name=""))
