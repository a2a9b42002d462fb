"""A room's register: who is in it, under what names, and who is here today."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import SystemRandom
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from config.classroom.models.pupils import Pupil
from config.classroom.roster import nicknames
from config.classroom.roster.names import FullName, loose_key, spanish_order
from config.classroom.roster.splitting import corrected
from config.core.names import ANONYMOUS
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom

MOST_PUPILS = 60


def in_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Pupils by the names that they know themselves by."""
    return sorted(pupils, key=lambda pupil: spanish_order(pupil.known_as))


def in_list_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Pupils as the host listed them, and then those who simply came."""
    return sorted(in_order(pupils), key=lambda pupil: (pupil.position is None, pupil.position))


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
            (pupil.removed, index == 2, one.casefold() != name.casefold(), pupil.pk)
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

    def enrol(self, nickname: str, typist: Visitor) -> Pupil:
        """Add someone who has simply come. Call it under the room's lock."""
        self.check_space()
        self._check_abandoned(typist)
        pupil = Pupil(room=self.room, nickname=nickname, typist_visitor=typist)
        self._disguise([pupil])
        if not pupil.nickname:
            raise Refusal(_("Escribe un nombre."))
        pupil.save()
        return pupil

    def _check_abandoned(self, typist: Visitor) -> None:
        """For whoever types names and lets them go, those names take up places too."""
        day, counted = self.room.day, self._counted
        typists = [
            pupil.typist_visitor
            for pupil in self.pupils.values()
            if not (pupil in counted or pupil.removed or pupil.visitor)
            and (pupil.present_on is None or pupil.came_on(day))
        ]
        if typist in typists and len(counted) + len(typists) >= MOST_PUPILS:
            raise NotYours(_("En la sala no caben más nombres. Elige uno de los que hay."))

    def match(self, names: Mapping[int, FullName]) -> dict[int, Pupil]:
        """For each line of a list, the pupil who has that name already, or else an unsaved one."""
        known = defaultdict[str, list[Pupil]](list)
        for pupil in in_list_order(self.pupils.values()):
            known[loose_key(pupil.full_name)].append(pupil)
        found = {
            line: namesakes.pop(0)
            for line, name in names.items()
            if (namesakes := known[loose_key(str(name))])
        }
        new = {line: name for line, name in names.items() if line not in found}
        short = nicknames.nicknames_for(list(new.values()), self._taken())
        for (line, name), nickname in zip(new.items(), short, strict=True):
            found[line] = Pupil(room=self.room, nickname=nickname, **name._asdict())
        return {line: found[line] for line in names}

    def check_list(self, pupils: Mapping[int, Pupil]) -> None:
        """Refuse a matched list at the first line for which there is no place."""
        new = [line for line, pupil in pupils.items() if not pupil.pk]
        if extra := new[max(MOST_PUPILS - len(self._counted), 0) :]:
            text = _("Línea %(line)d: en una sala caben %(most)d alumnos.")
            raise Refusal(text % {"line": extra[0], "most": MOST_PUPILS})

    def add(self, visitor: Visitor, names: Mapping[int, FullName]) -> int:
        """Add those of a list, by line, who are not in the register yet, and say how many."""
        with self.room.hosting(visitor):
            self.check_list(pupils := self.match(names))
            new = [pupil for pupil in pupils.values() if not pupil.pk]
            for pupil in new:
                pupil.typist_visitor = visitor
            self._disguise(new)
            Pupil.objects.bulk_create(new)
            self._arrange(list(pupils.values()))
            return len(new)

    def _arrange(self, pasted: list[Pupil]) -> None:
        """Put a list's pupils in its order, from where the first of them stood or at the end."""
        before = in_list_order(p for p in self.pupils.values() if p.position is not None)
        start = next((n for n, pupil in enumerate(before) if pupil in pasted), len(before))
        pupils = [*before[:start], *pasted, *(p for p in before[start:] if p not in pasted)]
        for position, pupil in enumerate(pupils, 1):
            pupil.position = position
        Pupil.objects.bulk_update(pupils, ["position"])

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
            if nickname != pupil.known_as:
                pupil.typist_visitor = visitor
            pupil.nickname, pupil.own_nickname, pupil.was_renamed = nickname, "", is_host
            pupil.save()
            room.advance() if is_host else room.tell_host()

    def correct_name(self, visitor: Visitor, pupil_id: int | None, name: str) -> None:
        """Change the name that the host's table has."""
        with self.room.locked():
            self.room.check_host(visitor)
            pupil = self.get(pupil_id)
            pupil.given, pupil.family = corrected(FullName(pupil.given, pupil.family), name)
            pupil.save()
            self.room.tell_host()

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
        """Replace these pupils' nicknames. Call it under the room's lock."""
        for pupil in [self.get(one.pk) for one in pupils]:
            pupil.own_nickname, pupil.nickname = "", self.unused(ANONYMOUS)
            pupil.typist_visitor = None
            pupil.save(update_fields=["own_nickname", "nickname", "typist_visitor"])
        self.room.nudge("version", "host_version")
