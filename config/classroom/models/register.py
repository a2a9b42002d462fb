"""A room's register: who is in it, and under what names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from random import SystemRandom
from typing import TYPE_CHECKING

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.classroom.models.lessons import Presence
from config.classroom.models.pupils import Pupil, in_list_order
from config.classroom.models.roll_call import MOST_PUPILS, RollCall
from config.classroom.roster import nicknames
from config.classroom.roster.names import FullName, loose_key
from config.classroom.roster.splitting import corrected
from config.core.names import ANONYMOUS
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom


class Register:
    """It reads the pupils once, when first asked, so each action takes a new one."""

    def __init__(self, room: "Classroom") -> None:
        self.room = room

    @cached_property
    def pupils(self) -> dict[int, Pupil]:
        """Everyone, by id, the removed too."""
        return {pupil.pk: pupil for pupil in self.room.pupils.all()}

    @cached_property
    def today(self) -> RollCall:
        """Which of them are in the lesson."""
        return RollCall(self)

    def last_held_by(self, visitor: Visitor) -> Pupil | None:
        """The name that a device had last, in any lesson."""
        return next((one for one in self.pupils.values() if one.last_visitor == visitor), None)

    def self_named(self) -> set[int]:
        """The ids of those who may correct their nickname: they made it up in this lesson.

        In a later one, whoever has the device may be a classmate.
        """
        if self.room.has_generated_names or self.room.is_locked:
            return set()
        ids = {
            seat.pupil_id
            for seat in self.today.teams
            if seat.pupil.typist_visitor == seat.visitor
            and not (seat.pupil.given or seat.pupil.was_renamed)
        }
        earlier = Presence.objects.filter(pupil__in=ids).exclude(lesson=self.room.lesson_id)
        return ids - set(earlier.values_list("pupil", flat=True).distinct())

    def get(self, pupil_id: int | None) -> Pupil:
        """The pupil that a form names."""
        if pupil_id not in self.pupils:
            raise Refusal(_("Esa persona no está en la sala."))
        return self.pupils[pupil_id]

    def named(self, name: str) -> Pupil | None:
        """Who goes by a name: best if accents and all, by nickname, and not removed."""
        ranked = [
            (pupil.removed, index == 2, one.casefold() != name.casefold(), pupil.pk)
            for pupil in self.pupils.values()
            for index, one in enumerate((pupil.nickname, pupil.own_nickname, pupil.name))
            if one and loose_key(one) == loose_key(name)
        ]
        found = self.pupils[min(ranked)[-1]] if ranked else None
        while found and found.merged_into_id:
            found = self.pupils[found.merged_into_id]
        return found

    def _taken(self) -> list[str]:
        """Every nickname."""
        return [name for p in self.pupils.values() for name in (p.nickname, p.own_nickname) if name]

    def _unused(self, pattern: str) -> Iterator[str]:
        """The numbered nicknames that nobody has, in order."""
        taken = set(map(loose_key, self._taken()))
        names = (pattern % {"number": number} for number in count(1))
        return (name for name in names if loose_key(name) not in taken)

    def _disguise(self, pupils: Sequence[Pupil]) -> None:
        """Give each a generated nickname, if the room uses them. The caller saves."""
        if self.room.has_generated_names:
            friendly = nicknames.friendly(self._taken(), SystemRandom())
            numbered = self._unused(ANONYMOUS)
            for pupil in pupils:
                pupil.own_nickname = pupil.known_as
                pupil.nickname = friendly.pop() if friendly else next(numbered)

    def enrol(self, nickname: str, typist: Visitor) -> Pupil:
        """Add someone who has simply come. Call it under the room's lock."""
        self.today.check_space()
        pupil = Pupil(room=self.room, nickname=nickname, typist_visitor=typist)
        self._disguise([pupil])
        if not pupil.nickname:
            raise Refusal(_("Escribe un nombre."))
        pupil.save()
        return pupil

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
        if extra := new[max(MOST_PUPILS - len(self.today.counted), 0) :]:
            text = _("Línea %(line)d: en una sala caben %(most)d alumnos.")
            raise Refusal(text % {"line": extra[0], "most": MOST_PUPILS})

    def add(self, visitor: Visitor, names: Mapping[int, FullName]) -> int:
        """Add those of a list, by line, who are not in the register yet, and say how many."""
        with self.room.hosting(visitor):
            self.check_list(pupils := self.match(names))
            new = [pupil for pupil in pupils.values() if not pupil.pk]
            for pupil in new:
                pupil.typist_visitor = pupil.lister_visitor = visitor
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
        """Correct a nickname: one's own or, for a host, anyone's."""
        room = self.room
        with room.locked():
            if not (is_host := room.is_hosted_by(visitor)):
                own = seat.pupil_id if (seat := self.today.seat_of(visitor)) else None
                if pupil_id not in (None, own) or own not in self.self_named():
                    raise NotYours(_("Pide a quien dirige la sala que cambie tu apodo."))
                pupil_id = own
            pupil = self.get(pupil_id)
            if self.named(nickname) not in (None, pupil):
                raise Refusal(_("Ese nombre está repetido. Elige otro."))
            if nickname != pupil.known_as:
                pupil.typist_visitor = visitor
            pupil.nickname, pupil.own_nickname, pupil.was_renamed = nickname, "", is_host
            pupil.save()
            room.tell_host(of_seats=True)
            if is_host:
                room.advance()

    def correct_name(self, visitor: Visitor, pupil_id: int | None, name: str) -> None:
        """Change the name that the host's table has."""
        with self.room.locked():
            self.room.check_host(visitor)
            pupil = self.get(pupil_id)
            pupil.given, pupil.family = corrected(FullName(pupil.given, pupil.family), name)
            pupil.lister_visitor = visitor
            pupil.save()
            self.room.tell_host(of_seats=True)

    def readmit(self, visitor: Visitor, pupil_id: int | None) -> None:
        """Undo a removal."""
        room = self.room
        with room.hosting(visitor):
            if not (pupil := self.get(pupil_id)).removed:
                return
            if pupil.merged_into_id:
                raise Refusal(_("Se unió a otra persona. Para separarlas, deshaz esa corrección."))
            self.today.check_space(pupil)
            if self.named(pupil.nickname) != pupil:
                pupil.nickname = next(self._unused(_("Jugador %(number)d")))
            if not pupil.own_nickname:
                self._disguise([pupil])
            pupil.removed = False
            pupil.save()
            room.seating.admit([pupil.pk])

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
        numbered = self._unused(ANONYMOUS)
        for pupil in list(pupils):
            pupil.own_nickname, pupil.nickname, pupil.typist_visitor = "", next(numbered), None
            pupil.save(update_fields=["own_nickname", "nickname", "typist_visitor"])
        self.room.refresh_pages("version", "host_version", "seats_version")
