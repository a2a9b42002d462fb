"""Takes a room through a plan: what Siguiente does, and the ways round it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from config.classroom.models import Classroom, Onward, Screen
from config.core.refusals import Refusal
from config.core.visitors import Visitor
from config.course import slides
from config.course.models import Bookmark, Stage
from config.course.plans import Kind, Plan, Step


def onward_in(room: Classroom) -> Onward | None:
    """That of the round under way, if it has one."""
    return room.latest_round().activity.onward() if room.is_racing else None


def choose(room: Classroom, visitor: Visitor, plan: Plan, number: int) -> None:
    """Follow a plan from one of its steps, once the class is in. It begins a lesson if need be."""
    with room.hosting(visitor):
        room.referee.check_closed()
        room.timetable.begin()
        if room.is_archived or not room.lesson:
            raise Refusal(_("La sala está archivada."))
        room.lesson.bookmarks.filter(key=plan.key, stage=Stage.WAITING).delete()
        room.lesson.bookmarks.create(key=plan.key, number=number, after_round=room.round)
        room.advance(screen=Screen.LOBBY)


class Guide:
    """One press by a host, whose page showed some version of the room."""

    def __init__(self, room: Classroom, visitor: Visitor, version: int | None) -> None:
        room.check_host(visitor)
        room.expect(version)
        mark = Bookmark.of_room(room.pk).last()
        if not (mark and mark.is_followed):
            raise Refusal(_("No hay ninguna lección en marcha."))
        mark.lesson.room = room
        self.room, self.mark, self._visitor, self._version = room, mark, visitor, version

    def go_on(self) -> None:
        """Do whatever comes next: start, lead or end a round, turn a slide, or begin a step."""
        mark, step = self.mark, self.mark.step
        if onward := onward_in(self.room):
            onward.act(self.room, self._visitor, self._version)
        elif self.room.is_racing:
            self.room.referee.end(self._visitor, self._version)
        elif mark.stage == Stage.WAITING or (mark.has_played and not step.activity):
            self._open(step)
        elif step.activity and not mark.has_played:
            options, limit = step.cleaned_options(), timedelta(minutes=step.minutes)
            self.room.referee.start(self._visitor, self._version, step.activity, options, limit)
        elif mark.slide + 1 < len(slides.deck_of(mark).slides):
            self._turn_to(mark.slide + 1)
        else:
            self._open(mark.plan.after(step))

    def go_back(self) -> None:
        """Show the previous slide, or else begin the previous step. It never cuts a round short."""
        self.room.referee.check_closed()
        if self.mark.slide:
            self._turn_to(self.mark.slide - 1)
        else:
            self._open(self.mark.plan.before(self.mark.step))

    def skip(self) -> None:
        """Leave the rest of the step out. A round that was never played takes its discussion."""
        plan = self.mark.plan
        step = plan.after(self.mark.step)
        if step and step.kind == Kind.DISCUSSION and not self.mark.has_played:
            step = plan.after(step)
        self._open(step)

    def repeat(self) -> None:
        """Begin the step again, with another problem or another round."""
        self._open(self.mark.step, self.mark.repeats + 1)

    def stop(self) -> None:
        """Leave the plan, and keep the place. A round under way goes on."""
        with self._changing():
            self.mark.stage = Stage.STOPPED

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Save what is done to the bookmark, unless another press got there first."""
        with self.room.locked():
            self.room.expect(self._version)
            self.room.advance()
            yield
            self.mark.save()

    def _turn_to(self, slide: int) -> None:
        """Show one of the step's slides."""
        with self._changing():
            self.mark.slide = slide
            self._project()

    def _open(self, step: Step | None, repeats: int = 0) -> None:
        """End any round and begin a step or, after the last, show the podium."""
        room, mark = self.room, self.mark
        with self._changing():
            if room.is_racing:
                room.referee.close(timezone.now())
            if not step:
                mark.stage = Stage.STOPPED
                room.advance(screen=Screen.PODIUM if room.round else Screen.LOBBY)
                return
            mark.stage, mark.number, mark.repeats = Stage.RUNNING, step.number, repeats
            mark.slide, mark.after_round = 0, room.round
            round = slides.discussed_round(mark)
            mark.discussed = slides.worth_discussing(round) if round else []
            self._project()

    def _project(self) -> None:
        """Pupils keep their games for a discussion. Otherwise their devices just wait."""
        self.room.advance(
            screen=Screen.ROUND if slides.discussed_round(self.mark) else Screen.LOBBY
        )
