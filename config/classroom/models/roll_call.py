"""Who is here in a room's latest lesson, and which names are free."""

from typing import TYPE_CHECKING

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.classroom.models.lessons import Presence
from config.classroom.models.pupils import Pupil, in_order
from config.classroom.models.rounds import Teams
from config.core.refusals import NotYours
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.register import Register

MOST_PUPILS = 60


class RollCall:
    """Like the register that it reads, it serves one action or one page."""

    def __init__(self, register: "Register") -> None:
        self._register = register

    @cached_property
    def presences(self) -> dict[Pupil, Presence]:
        """The row of each pupil who has one in the lesson that is on."""
        room, pupils = self._register.room, self._register.pupils
        rows = Presence.objects.filter(lesson=room.lesson_id) if room.is_on else []
        # One who joined since the register was read is for the next page.
        found = {pupils[row.pupil_id]: row for row in rows if row.pupil_id in pupils}
        for pupil, row in found.items():
            row.pupil = pupil
        return found

    @cached_property
    def teams(self) -> Teams:
        """Each pupil who is here and holds a device, with those who share it."""
        here = [presence for presence in self.presences.values() if presence.is_in]
        seats = {one.visitor: one for one in here if not one.is_partner}
        teams: Teams = {seat: [] for seat in seats.values()}
        for one in here:
            if one.is_partner and one.visitor in seats:
                teams[seats[one.visitor]].append(one)
        return teams

    @cached_property
    def present(self) -> set[Pupil]:
        """Everyone who is in a team, if only of one."""
        return {one.pupil for seat, team in self.teams.items() for one in (seat, *team)}

    def seat_of(self, visitor: Visitor) -> Presence | None:
        """The pupil whose games a device plays."""
        seats = (one for one in self.presences.values() if not one.is_partner)
        return next((seat for seat in seats if seat.visitor == visitor), None)

    def is_free(self, pupil: Pupil) -> bool:
        """Whether anyone may take the name: no device has it, nor had it when it left."""
        row = self.presences.get(pupil)
        is_held = row and row.visitor and row.is_present and not row.is_partner
        return not (pupil.removed or is_held or pupil in self.present)

    @property
    def free(self) -> list[Pupil]:
        """The names on offer."""
        return in_order(filter(self.is_free, self._register.pupils.values()))

    @cached_property
    def counted(self) -> set[Pupil]:
        """Who takes up a place: those present, and those of the host's list who have not left."""
        gone = {pupil for pupil, row in self.presences.items() if row.has_left}
        listed = {p for p in self._register.pupils.values() if p.given and not p.removed}
        return self.present | (listed - gone)

    @property
    def is_full(self) -> bool:
        """Whether there is no place for another name."""
        return len(self.counted) >= MOST_PUPILS

    def check_space(self, pupil: Pupil | None = None) -> None:
        """Refuse if there is no place for this pupil, or for a newcomer."""
        is_expected = pupil and pupil.given and len(self.present) < MOST_PUPILS
        if self.is_full and not (is_expected or pupil in self.present):
            raise NotYours(_("La sala está llena."))
