"""A room's register: who is in it, under what names, and who is here today."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import SystemRandom
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from config.classroom import nicknames
from config.classroom.models.pupils import Pupil
from config.classroom.names import FullName, loose_key, nicknames_for, spanish_order
from config.core.fields import name_key
from config.core.names import ANONYMOUS
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom

MOST_PUPILS = 60


def in_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Pupils by the names that they know themselves by."""
    return sorted(pupils, key=lambda pupil: spanish_order(pupil.known_as))


class Register:
    """It reads the pupils once, when first asked, so each action takes a new one."""

    def __init__(self, room: "Classroom") -> None:
        self.room = room

    @cached_property
    def pupils(self) -> dict[int, Pupil]:
        """Everyone, by id, the removed too."""
        return {pupil.pk: pupil for pupil in self.room.pupils.all()}

    @cached_property
    def teams(self) -> dict[Pupil, list[Pupil]]:
        """Each pupil who is here today and holds a device, with those who share it."""
        day = self.room.day
        here = [pupil for pupil in self.pupils.values() if pupil.is_in and pupil.came_on(day)]
        teams: dict[Pupil, list[Pupil]] = {pupil: [] for pupil in here if pupil.visitor}
        for pupil in here:
            if pupil.plays_with_id:
                teams.get(self.pupils[pupil.plays_with_id], []).append(pupil)
        return teams

    @cached_property
    def present(self) -> set[Pupil]:
        """Everyone who is here today."""
        return {pupil for lead, partners in self.teams.items() for pupil in (lead, *partners)}

    def present_ids(self) -> list[int]:
        """The ids of `present`, without reading the whole register under a round's last move."""
        here = self.room.pupils.filter(removed=False, has_left=False, present_on__gte=self.room.day)
        seats = here.values_list("pk", "plays_with", "visitor")
        leads = {id for id, _lead, visitor in seats if visitor}
        return [id for id, lead, visitor in seats if visitor or lead in leads]

    def is_free(self, pupil: Pupil) -> bool:
        """Whether anyone may take the seat: no device has had it today."""
        was_held = pupil.visitor and pupil.came_on(self.room.day)
        return not (pupil.removed or was_held or pupil in self.present)

    @property
    def free(self) -> list[Pupil]:
        """The names on offer."""
        return in_order(filter(self.is_free, self.pupils.values()))

    @property
    def _counted(self) -> set[Pupil]:
        """Who takes up a place: those present, and those of the host's list who have not left."""
        return self.present | {p for p in self.pupils.values() if p.name and p.is_in}

    @property
    def is_full(self) -> bool:
        """Whether there is no place for another name."""
        return len(self._counted) >= MOST_PUPILS

    def check_space(self, pupil: Pupil | None = None) -> None:
        """Refuse if there is no place for this pupil, or for a newcomer."""
        is_expected = pupil and pupil.name and len(self.present) < MOST_PUPILS
        if self.is_full and not (is_expected or pupil in self.present):
            raise NotYours(_("La sala está llena."))

    def get(self, pupil_id: int | None) -> Pupil:
        """The pupil that a form names."""
        if pupil_id not in self.pupils:
            raise Refusal(_("Esa persona no está en la sala."))
        return self.pupils[pupil_id]

    def held_by(self, visitor: Visitor) -> Pupil | None:
        """The seat that a device holds, or held on its last day."""
        return next((pupil for pupil in self.pupils.values() if pupil.visitor == visitor), None)

    def named(self, name: str) -> Pupil | None:
        """Who goes by a name: best if accents and all, by nickname, and not removed."""
        ranked = [
            (pupil.removed, index == 2, name_key(one) != name_key(name), pupil.pk)
            for pupil in self.pupils.values()
            for index, one in enumerate((pupil.nickname, pupil.own_nickname, pupil.name))
            if one and loose_key(one) == loose_key(name)
        ]
        return self.pupils[min(ranked)[-1]] if ranked else None

    def _taken(self) -> list[str]:
        """Every nickname."""
        return [name for p in self.pupils.values() for name in (p.nickname, p.own_nickname) if name]

    def unused(self, pattern: str) -> str:
        """The first numbered nickname that nobody has."""
        taken = set(map(loose_key, self._taken()))
        names = (pattern % {"number": number} for number in range(1, len(taken) + 2))
        return next(name for name in names if loose_key(name) not in taken)

    def _disguise(self, pupils: Sequence[Pupil]) -> None:
        """Give each a generated nickname, if the room uses them. The caller saves."""
        if self.room.has_generated_names:
            friendly = nicknames.friendly(self._taken(), SystemRandom())
            for pupil in pupils:
                pupil.own_nickname = pupil.known_as
                pupil.nickname = friendly.pop() if friendly else self.unused(ANONYMOUS)

    def enrol(self, nickname: str, typed_by: Visitor | None = None) -> Pupil:
        """Add someone who has simply come. Call it under the room's lock."""
        self.check_space()
        pupil = Pupil(room=self.room, nickname=nickname, first_visitor=typed_by)
        self._disguise([pupil])
        if not pupil.nickname:
            raise Refusal(_("Escribe un nombre."))
        pupil.save()
        return pupil

    def add(self, visitor: Visitor, names: Mapping[int, FullName]) -> int:
        """Add those of a list, by line, who are not in the register yet, and say how many."""
        with self.room.hosting(visitor):
            known = Counter(loose_key(pupil.full_name) for pupil in self.pupils.values())
            space, new = MOST_PUPILS - len(self._counted), list[FullName]()
            for line, name in names.items():
                known[key := loose_key(str(name))] -= 1
                if known[key] < 0:
                    new.append(name)
                if len(new) > max(space, 0):
                    text = _("Línea %(line)d: en una sala caben %(most)d alumnos.")
                    raise Refusal(text % {"line": line, "most": MOST_PUPILS})
            pupils = [
                Pupil(room=self.room, name=str(name), nickname=nickname)
                for name, nickname in zip(new, nicknames_for(new, self._taken()), strict=True)
            ]
            self._disguise(pupils)
            return len(Pupil.objects.bulk_create(pupils))

    def rename(self, visitor: Visitor, pupil_id: int | None, nickname: str) -> None:
        """Correct a nickname: one's own or, for the host, anyone's."""
        room = self.room
        with room.locked():
            is_host = visitor == room.host_visitor
            pupil = self.get(pupil_id) if is_host else self.held_by(visitor)
            if not pupil or not (is_host or room.lets_rename(pupil)):
                raise NotYours(_("Pide a quien dirige la sala que cambie tu apodo."))
            if self.named(nickname) not in (None, pupil):
                raise Refusal(_("Ese nombre está repetido. Elige otro."))
            pupil.nickname, pupil.own_nickname, pupil.was_renamed = nickname, "", is_host
            pupil.save()
            room.advance() if is_host else room.beat()

    def correct_name(self, visitor: Visitor, pupil_id: int | None, name: str) -> None:
        """Change the name that the host's table has."""
        with self.room.locked():
            self.room.check_host(visitor)
            pupil = self.get(pupil_id)
            pupil.name = name
            pupil.save()
            self.room.beat()

    def expel(self, visitor: Visitor, pupil_id: int | None) -> None:
        """Remove a pupil. Their seat and their game stay as they are, for the host to undo it."""
        with self.room.hosting(visitor):
            pupil = self.get(pupil_id)
            pupil.removed = True
            pupil.save()
            self.room.requests.filter(pupil=pupil).update(is_denied=True)
            self.room.end_round_if_done()

    def readmit(self, visitor: Visitor, pupil_id: int | None) -> None:
        """Undo a removal."""
        room = self.room
        with room.hosting(visitor):
            if not (pupil := self.get(pupil_id)).removed:
                return
            self.check_space(pupil)
            if self.named(pupil.nickname) != pupil:
                pupil.nickname = self.unused(_("Jugador %(number)d"))
            if not pupil.own_nickname:
                self._disguise([pupil])
            pupil.removed = False
            pupil.save()
            if pupil in room.register.teams:
                room.admit(pupil)

    def generate_names(self, visitor: Visitor, are_generated: bool) -> None:
        """Give everyone a friendly nickname, or their own back."""
        with self.room.hosting(visitor):
            if are_generated == self.room.has_generated_names:
                return
            self.room.advance(has_generated_names=are_generated)
            pupils = [pupil for pupil in self.pupils.values() if not pupil.removed]
            for pupil in pupils:
                pupil.nickname, pupil.own_nickname = pupil.known_as, ""
            self._disguise(pupils)
            Pupil.objects.bulk_update(pupils, ["nickname", "own_nickname"])

    def anonymise(self, pupils: Iterable[Pupil]) -> None:
        """Replace these pupils' names. Call it under the room's lock."""
        for pupil in [self.get(one.pk) for one in pupils]:
            pupil.name, pupil.own_nickname, pupil.nickname = "", "", self.unused(ANONYMOUS)
            pupil.save()
        self.room.nudge("version", "pulse")
