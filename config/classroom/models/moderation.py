"""The host's say over who is in a room, and under what name."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext

from config.classroom.models.door import Door
from config.classroom.models.pupils import Pupil
from config.core.refusals import Stale
from config.core.visitors import Visitor


class Moderated(Door):
    """A room's pupils, as its host controls them."""

    class Meta(Door.Meta):
        abstract = True

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        """Hand all of a pupil's games to another visitor."""
        raise NotImplementedError

    @contextmanager
    def hosting(self, visitor: Visitor) -> Iterator[None]:
        """Lock the room for one of the host's actions, which every page then hears of."""
        with self.locked():
            self.check_host(visitor)
            self.advance()
            yield

    def answer_request(self, visitor: Visitor, pupil_id: int | None, grants: bool) -> None:
        """Hand a seat to whoever asked for it, or deny it."""
        with self.hosting(visitor):
            pupil = self._pupil(pupil_id)
            if not (claimant := pupil.claimant_visitor):
                raise Stale
            pupil.claimant_visitor = None
            if grants and not (pupil.removed or self.pupils.filter(visitor=claimant).exists()):
                self.move_seat(pupil, claimant)
                pupil.first_visitor = pupil.first_visitor or pupil.visitor
                pupil.former_visitor, pupil.visitor = pupil.visitor, claimant
                pupil.has_left = pupil.is_away = False
                self.admit(pupil)
            else:
                pupil.denied_visitor = claimant
            pupil.save()

    def expel(self, visitor: Visitor, member_id: int | None) -> None:
        """Remove a pupil, until the host undoes it."""
        with self.hosting(visitor):
            pupil = self._pupil(member_id)
            pupil.removed, pupil.claimant_visitor = True, None
            pupil.save()
            self.drop(pupil)

    def readmit(self, visitor: Visitor, pupil_id: int | None) -> None:
        """Undo a removal."""
        with self.hosting(visitor):
            if not (pupil := self._pupil(pupil_id)).removed:
                return
            self._check_space()
            if self.holder_of(pupil.nickname) != pupil:
                pupil.nickname = self.unused(gettext("Jugador %(number)d"))
            if self.has_generated_names and not pupil.own_nickname:
                pupil.own_nickname, pupil.nickname = pupil.nickname, self._friendly(1)[0]
            pupil.removed = False
            pupil.save()
            self.admit(pupil)

    def lock(self, visitor: Visitor, is_locked: bool) -> None:
        """Keep newcomers out, or let them in again."""
        with self.hosting(visitor):
            self.advance(is_locked=is_locked)

    def generate_names(self, visitor: Visitor, are_generated: bool) -> None:
        """Give everyone a friendly nickname, or their own back."""
        with self.hosting(visitor):
            if are_generated == self.has_generated_names:
                return
            self.advance(has_generated_names=are_generated)
            pupils = list(self.pupils.filter(removed=False))
            for pupil, friendly in zip(pupils, self._friendly(len(pupils)), strict=False):
                own = pupil.own_nickname or pupil.nickname
                pupil.nickname, pupil.own_nickname = (friendly, own) if are_generated else (own, "")
                pupil.save()
