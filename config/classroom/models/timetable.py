"""Begins and ends a room's lessons. One is on for exactly as long as the room has a join code."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.utils import timezone
from django.utils.translation import gettext as _

from config.classroom.models.screens import Screen
from config.core.invitations import CODE_LIFETIME, new_code
from config.core.refusals import Refusal
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom

# No laptop sleeps this long with Recreo open: its clock has been set right.
_LONGEST_SLEEP = timedelta(days=120)


class Timetable:
    """Each act puts the lesson's end, and its code's, three hours off."""

    def __init__(self, room: "Classroom") -> None:
        self.room = room

    def begin(self) -> None:
        """Begin a lesson with nobody in, unless one is on."""
        room = self.room
        with room.locked():
            self._end_if_lapsed()
            if not (room.is_on or room.is_archived):
                room.advance(lesson=room.lessons.create(), screen=Screen.LOBBY, **new_code())

    def end(self, visitor: Visitor) -> None:
        """End the lesson, and any round of it."""
        with self.room.hosting(visitor):
            if self.room.code:
                self._end(timezone.now(), timezone.now())

    def go_on(self, visitor: Visitor) -> None:
        """Take back the end of a lesson that has only just ended. Everyone still has their seat."""
        room = self.room
        with room.hosting(visitor):
            if room.has_just_ended:
                room.lessons.filter(pk=room.lesson_id or 0).update(ended_at=None)
                room.advance(screen=Screen.LOBBY, **new_code())
            elif not room.is_on:
                raise Refusal(_("Esa clase terminó hace más de tres horas."))

    def settle(self) -> bool:
        """Apply the end of a lesson or of a round that has come, and say whether one had."""
        room = self.room
        if not (room.has_lapsed or room.is_late or self._is_ahead):
            return False
        with room.locked():
            if self._is_ahead:
                self._shift(timezone.now() - room.active_at)
            self._end_if_lapsed()
            if room.is_late:
                room.referee.close(timezone.now())
        return True

    def give_back(self, since: datetime, until: datetime) -> None:
        """After a time in which the server was down or asleep. Call it under the room's lock."""
        room = self.room
        if until - since > _LONGEST_SLEEP:
            self._shift(until - since)
        elif room.is_racing and room.deadline and room.deadline > since and not room.paused_at:
            room.referee.put_deadline_later(until - max(since, room.latest_round().started_at))

    @property
    def _is_ahead(self) -> bool:
        """Whether the lesson's last act lies in the future, since the clock has been put back."""
        ends_at = self.room.code_expires_at
        return bool(self.room.code and ends_at and ends_at > timezone.now() + 2 * CODE_LIFETIME)

    def _shift(self, time: timedelta) -> None:
        """Move the lesson that is on to where a corrected clock has it."""
        room, lesson = self.room, self.room.lesson
        if lesson and room.code and room.code_expires_at:
            lesson.began_at += time
            lesson.save()
            room.referee.put_deadline_later(time)
            room.advance(
                code_expires_at=room.code_expires_at + time,
                paused_at=room.paused_at and room.paused_at + time,
            )

    def _end_if_lapsed(self) -> None:
        """End a lesson with no act for three hours, without making the room look used."""
        room = self.room
        if room.has_lapsed and room.code_expires_at:
            last_used = room.active_at
            # Nobody let a minute pass in the hours after the class had gone.
            self._end(room.code_expires_at, room.code_expires_at - CODE_LIFETIME)
            room.active_at = last_used
            room.save(update_fields=["active_at"])

    def _end(self, moment: datetime, last_act: datetime) -> None:
        """Close the lesson. One to which no pupil came leaves no trace."""
        room, lesson = self.room, self.room.lesson
        if room.is_racing:
            room.referee.close(last_act)
        room.requests.all().delete()
        room.advance(code=None, code_expires_at=moment, screen=Screen.PODIUM)
        if lesson and (lesson.presences.exists() or lesson.rounds.exists()):
            lesson.ended_at = moment
            lesson.save()
        elif lesson:
            lesson.delete()
            room.lesson = None
