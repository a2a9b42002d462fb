"""The host's latest corrections in words, so that she can take any of them back."""

from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from config.classroom.models import Classroom
from config.classroom.models.corrections import Kind
from config.core.names import isolated, with_names

_MOST = 50


def described(room: Classroom, about: int | None = None, **filters: Any) -> list[tuple[int, str]]:
    """The id of each, the latest first, and what it did. With `about`, those of one pupil."""
    latest = room.corrections.filter(**filters).values_list("pk", "kind", "pupils", "round")
    found = [row for row in latest[:_MOST] if about is None or about in row[2]]
    nicknames = dict(room.pupils.values_list("pk", "nickname")) if found else {}

    def names(ids: list[int]) -> str:
        return get_text_list([isolated(nicknames.get(id, "…")) for id in ids] or ["…"], _("y"))

    return [
        (id, with_names(str(Kind(kind).label), names=names(pupils), round=str(round)))
        for id, kind, pupils, round in found
    ]
