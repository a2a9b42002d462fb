"""Makes one pupil of two lines of a register, such as Ana of the list and an Anita who joined."""

from collections.abc import Callable, Collection

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.classroom.models.entries import Entry
from config.classroom.models.lessons import Presence
from config.classroom.models.pupils import Pupil
from config.core.refusals import Refusal

Change = Callable[..., None]  # saves other values in a row, so that they can be undone


class Merger:
    """The other pupil's lessons and points become those of the one who is kept."""

    def __init__(self, kept: Pupil, other: Pupil) -> None:
        if kept == other or kept.removed or other.removed:
            raise Refusal(_("Marca a dos personas de la sala para unirlas."))
        self.kept, self.other = kept, other

    @cached_property
    def clashes(self) -> list[tuple[Entry, Entry]]:
        """The rounds in which each has points of another game: the kept one's, and the other's."""
        scored = Entry.objects.scored().select_related("round").order_by("round__number")
        own = {entry.round_id: entry for entry in scored.filter(presence__pupil=self.kept)}
        pairs = [(own.get(one.round_id), one) for one in scored.filter(presence__pupil=self.other)]
        return [(a, b) for a, b in pairs if a and (a.lead_id or a.pk) != (b.lead_id or b.pk)]

    def merge(self, chosen: Collection[int], change: Change) -> None:
        """Move everything over. Of each clash, one entry must be among the `chosen`."""
        if any((one.pk in chosen) == (other.pk in chosen) for one, other in self.clashes):
            raise Refusal(_("Elige qué partida cuenta en cada ronda que jugaron los dos."))
        own = {presence.lesson_id: presence for presence in self.kept.presences.all()}
        for presence in self.other.presences.all():
            if presence.lesson_id in own:
                _join(own[presence.lesson_id], presence, chosen, change)
            else:
                change(presence, pupil_id=self.kept.pk)
        device = self.kept.last_visitor or self.other.last_visitor
        change(self.other, removed=True, merged_into_id=self.kept.pk, last_visitor=None)
        change(self.kept, last_visitor=device)


def _join(kept: Presence, other: Presence, chosen: Collection[int], change: Change) -> None:
    """Fold two rows of one lesson into the first."""
    best: dict[int, Entry] = {}
    entries = {entry: one for one in (kept, other) for entry in one.entries.all()}
    for entry, owner in entries.items():
        if not owner.is_present:
            change(entry, is_cleared=True)

    def worth(entry: Entry) -> tuple[bool, ...]:
        return (
            entry.pk in chosen,
            entry.points is not None and not entry.is_cleared,
            not entry.lead_id,
        )

    for entry in sorted(entries, key=worth, reverse=True):
        if best.setdefault(entry.round_id, entry) != entry:
            change(entry, presence_id=None, is_cleared=True)
    for entry in best.values():
        change(entry, presence_id=kept.pk)
    seat = {name: getattr(other, name) for name in ("visitor", "is_partner", "has_left")}
    change(other, visitor=None)
    change(kept, is_present=kept.is_present or other.is_present, **({} if kept.visitor else seat))
