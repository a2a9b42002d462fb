"""What the host's page shows. It is on the wall, so nothing here is a secret from the class."""

from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.classroom.activities import activities, app_of, title_of
from config.classroom.models import Classroom, Pupil, Screen
from config.classroom.models.register import in_order
from config.classroom.reports import grading
from config.classroom.reports.debrief import Debrief
from config.classroom.reports.standings import Standing, leaders, standings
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
    partners: tuple[tuple[str, str], ...] = ()


_NOBODY = Tag("", "…", "", "")  # the rival of a pupil whose own has gone


class Step(NamedTuple):
    """One place of the podium."""

    place: int
    points: int
    nicknames: list[str]


class ProjectorPresenter(Presenter[Classroom]):
    """A room as its host sees it."""

    def __init__(self, room: Classroom, visitor: Visitor) -> None:
        super().__init__(room, visitor)
        self.is_host = visitor == room.host_visitor
        self.live = following(room, "host_version")
        self.title, self.is_locked, self.is_archived = room.title, room.is_locked, room.is_archived
        self.code = "" if room.is_archived else room.shown_code
        self.round, self.is_racing, self.limit = room.round, room.is_racing, room.minutes
        of_round = "playing" if room.is_racing else "results"
        self.stage = of_round if room.screen == Screen.ROUND else room.screen
        self.is_timed = room.is_racing and room.deadline is not None
        self.seconds = seconds_left(room)
        self._register = room.register
        if room.screen == Screen.ROUND:
            self._round = room.latest_round()
            if not room.is_racing:
                grading.look_at(room)
                self.debrief = Debrief(self._round)
            activity, self.is_void = self._round.activity, self._round.is_void
            self.game, self.rule = app_of(room.game).label, activity.rule
            self.partial, self.part = activity.partial, activity.projector()
            self.stylesheets = activity.stylesheets
            self.stand_in = room.is_racing and activity.stand_in

    @property
    def count(self) -> int:
        """How many pupils are here."""
        return len(self._register.present)

    @property
    def crowd(self) -> str:
        """The name of the roster's size."""
        devices = len(self._register.teams)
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
        if self.stage == Screen.LOBBY:
            return (
                ngettext("%d persona en la sala", "%d personas en la sala", self.count) % self.count
            )
        if self.stage == Screen.PODIUM:
            return _("Podio")
        values = {"round": self.round, "game": self._round.title}
        if self.is_racing:
            return _("Ronda %(round)d: %(game)s") % values
        return (
            _("Ronda %(round)d anulada") if self.is_void else _("Ronda %(round)d terminada")
        ) % values

    @property
    def games(self) -> list[tuple[str, str, bool, str]]:
        """Each game's own activity, and any other that was played last. The rest are options."""
        names = list(activities())
        chosen = self._game.game or names[0]
        return [
            (name, title_of(name), name == chosen, app)
            for name in names
            if name in (chosen, app := app_of(name).label)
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

    def _tag(self, pupil: Pupil, state: str, note: str = "") -> Tag:
        """A pupil and their partners."""
        partners = tuple((str(one.pk), one.nickname) for one in self._register.teams.get(pupil, ()))
        state = "away" if pupil.is_away and state != "done" else state
        return Tag(str(pupil.pk), pupil.nickname, state, note, partners)

    @cached_property
    def tables(self) -> list[list[Tag]]:
        """Everyone who takes part, those at one game together, and how far they are."""
        register = self._register
        if not self.is_racing:
            return [[self._tag(pupil, "")] for pupil in in_order(register.teams)]
        activity, tables = self._round.activity, dict[int, list[Tag]]()
        for pupil_id, game in activity.games().items():
            pupil, tag = register.pupils.get(pupil_id), _NOBODY
            if pupil and pupil.is_in and pupil.visitor:
                state = ("done", "") if game.is_over else ("playing", activity.note(pupil_id, game))
                tag = self._tag(pupil, *state)
            tables.setdefault(id(game) if self.stand_in else pupil_id, []).append(tag)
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
        day = self._round.day if self.stage == "results" else self._game.day
        return leaders(standings(self._game, day))

    @property
    def podium(self) -> list[Step]:
        """The first three places."""
        steps = [[one for one in self.top if one.place == place] for place in (1, 2, 3)]
        return [
            Step(step[0].place, step[0].points, [one.nickname for one in step])
            for step in steps
            if step
        ]
