"""What the host's page shows. It is on the wall, so nothing here is a secret from the class."""

from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.classroom.models import Classroom, Presence, Screen
from config.classroom.models.activities import activities
from config.classroom.reports import grading
from config.classroom.reports.debrief import Debrief
from config.classroom.reports.standings import Standing, leaders, standings
from config.classroom.roster.names import spanish_order
from config.classroom.screens.seat import seconds_left
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from config.server.live.topics import following

_CROWDS = {6: "few", 12: "some", 30: "class"}
_REQUESTS_SHOWN = 4


class Tag(NamedTuple):
    """A device on the projector. Those who have finished look alike, however they did."""

    id: str
    nickname: str
    state: str  # "playing", "done", "away" or ""
    note: str
    partners: tuple[str, ...] = ()


_NOBODY = Tag("", "…", "", "")  # the rival of a pupil whose own has gone


class Step(NamedTuple):
    """One place of the podium."""

    place: int
    points: int
    nicknames: list[str]


class ProjectorPresenter(Presenter[Classroom]):
    """A room as its host sees it. It reads entries, and no game."""

    def __init__(self, room: Classroom, visitor: Visitor, is_host: bool = True) -> None:
        super().__init__(room, visitor)
        self.is_host, self.live = is_host, following(room, "host_version")
        self.title, self.is_locked, self.is_archived = room.title, room.is_locked, room.is_archived
        self.code, self.is_on, self.can_go_on = room.shown_code, room.is_on, room.has_just_ended
        self.round, self.is_racing, self.limit = room.round, room.is_racing, room.minutes
        of_round = "playing" if room.is_racing else "results"
        self.stage = of_round if room.screen == Screen.ROUND else room.screen
        self.is_timed = room.is_racing and room.deadline is not None
        self.is_paused, self.seconds = bool(room.paused_at), seconds_left(room)
        self._register = room.register
        self._today = self._register.today
        if room.screen == Screen.ROUND:
            self._round = room.latest_round()
            if not room.is_racing:
                grading.look_at(room)
                self.debrief = Debrief(self._round)
            activity, self.is_void = self._round.activity, self._round.is_void
            self.game, self.rule = activity.app.label, activity.rule
            self.partial, self.part = activity.partial, activity.projector()
            self.stylesheets, self.is_scored = activity.stylesheets, activity.is_scored
            self.stand_in = room.is_racing and activity.stand_in

    @property
    def clock(self) -> str:
        """The time that a paused round has left."""
        return f"{self.seconds // 60}:{self.seconds % 60:02}"

    @property
    def count(self) -> int:
        """How many pupils are here."""
        return len(self._today.present)

    @property
    def crowd(self) -> str:
        """The name of the roster's size."""
        devices = len(self._today.teams)
        return next((name for most, name in _CROWDS.items() if devices <= most), "many")

    @property
    def status(self) -> Status:
        if self.stage == Screen.LOBBY:
            return "waiting"
        return "playing" if self.is_racing else "won" if self.top else "lost"

    @property
    def headline(self) -> str:
        """How the room stands, in a few words."""
        if self.is_archived:
            return _("Sala archivada")
        if not self.is_on:
            return _("La clase ha terminado")
        if self.stage == Screen.LOBBY:
            text = ngettext("%d persona en la sala", "%d personas en la sala", self.count)
            return text % self.count
        if self.stage == Screen.PODIUM:
            return _("Podio")
        if self.is_racing:
            text = (
                _("Ronda %(round)d en pausa") if self.is_paused else _("Ronda %(round)d: %(game)s")
            )
        else:
            text = _("Ronda %(round)d anulada") if self.is_void else _("Ronda %(round)d terminada")
        return text % {"round": self.round, "game": self._round.activity.title}

    @property
    def games(self) -> list[tuple[str, str, bool, str]]:
        """Each game's own activity, and any other that was played last. The rest are options."""
        offered = activities()
        chosen = self._game.game or next(iter(offered))
        return [
            (name, str(activity.title), name == chosen, activity.app.label)
            for name, activity in offered.items()
            if name in (chosen, activity.app.label)
        ]

    @property
    def requests(self) -> list[tuple[str, str, str]]:
        """The oldest requests: the seat's id and nickname, if it has any, and the mark."""
        asked = self._game.requests.filter(is_denied=False).values_list("pupil", "mark")
        waiting = list(asked[:_REQUESTS_SHOWN])
        pupils = self._register.pupils if waiting else {}
        return [
            (str(id), pupils[id].nickname, mark) if id in pupils else ("", "", mark)
            for id, mark in waiting
        ]

    def _tag(self, seat: Presence, state: str, note: str = "") -> Tag:
        """A pupil and their partners."""
        partners = tuple(one.pupil.nickname for one in self._today.teams[seat])
        state = "away" if seat.is_away and state != "done" else state
        return Tag(str(seat.pupil_id), seat.pupil.nickname, state, note, partners)

    @cached_property
    def tables(self) -> list[list[Tag]]:
        """Everyone who takes part, those at one game together, and how far they are."""
        if not self.is_racing:
            seats = sorted(self._today.teams, key=lambda seat: spanish_order(seat.pupil.known_as))
            return [[self._tag(seat, "")] for seat in seats]
        by_id, tables = {seat.pk: seat for seat in self._today.teams}, dict[object, list[Tag]]()
        entries = self._round.entries.devices().order_by("pk")
        for id, seat, url, note, is_over in entries.values_list(
            "pk", "presence", "url", "note", "is_over"
        ):
            state = ("done", "") if is_over else ("playing", note)
            tag = self._tag(by_id[seat], *state) if seat in by_id else _NOBODY
            tables.setdefault(url if self.stand_in else id, []).append(tag)
        rival = [_NOBODY._replace(nickname=str(self.stand_in))] if self.stand_in else []
        return [(tags + rival)[:2] for tags in tables.values() if any(tag.id for tag in tags)]

    @property
    def seats(self) -> list[Tag]:
        """The pupils of those, one by one."""
        return [tag for table in self.tables for tag in table if tag.id]

    @property
    def playing(self) -> int:
        """How many have yet to finish."""
        return sum(seat.state != "done" for seat in self.seats)

    @cached_property
    def top(self) -> list[Standing]:
        """The lesson's best five, and all who share their places."""
        return leaders(standings(lesson=self._game.lesson_id))

    @property
    def podium(self) -> list[Step]:
        """The first three places."""
        steps = [[one for one in self.top if one.place == place] for place in (1, 2, 3)]
        return [
            Step(step[0].place, step[0].points, [one.nickname for one in step])
            for step in steps
            if step
        ]
