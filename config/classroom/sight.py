"""What a viewer sees of a room: the projector, or the way in."""

from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.classroom.activities import activities, title_of
from config.classroom.attendance import Attendance
from config.classroom.models import MOST_PUPILS, Classroom, Screen
from config.classroom.standings import TOP, Standing, leaders, standings
from config.core.figures import seconds_until
from config.core.live.topics import following
from config.core.sight import Sight, Status
from config.core.visitors import Visitor

_CROWDS = {6: "few", 12: "some", 30: "class"}
_ON_A_STEP = 4


class Seat(NamedTuple):
    """A pupil on the projector. Those who have finished look alike, however they did."""

    id: str
    nickname: str
    state: str  # "playing", "done", "away" or ""
    note: str


class Step(NamedTuple):
    """One place of the podium."""

    place: int
    points: int
    nicknames: list[str]
    more: int


class ProjectorSight(Sight[Classroom]):
    """A room as its host sees it. Nothing here is a secret from the class."""

    def __init__(self, room: Classroom, visitor: Visitor) -> None:
        super().__init__(room, visitor)
        self.is_host = visitor == room.host_visitor
        self.live = following(room, "pulse")
        self.title, self.code, self.is_locked = room.title, room.shown_code, room.is_locked
        self.round, self.is_racing = room.round, room.is_racing
        of_round = "results" if room.is_over else "playing"
        self.stage = of_round if room.screen == Screen.ROUND else room.screen
        self.is_timed = room.is_racing and room.deadline is not None
        self.seconds = seconds_until(room.deadline) if room.deadline else 0
        offered = list(activities())
        self.games = [(name, title_of(name), name == (room.game or offered[0])) for name in offered]
        self._pupils = list(room.pupils.filter(removed=False))
        self.count = sum(pupil.is_in for pupil in self._pupils)
        self.crowd = next((name for most, name in _CROWDS.items() if self.count <= most), "many")
        self.requests = [(str(p.pk), p.nickname) for p in self._pupils if p.claimant_visitor]
        if room.screen == Screen.ROUND:
            self._round = room.latest_round()
            activity, self.is_void = self._round.activity, self._round.is_void
            self.game, self.rule = room.game, activity.rule
            self.partial, self.part = activity.partial, activity.projector()

    @property
    def status(self) -> Status:
        if self.stage == Screen.LOBBY:
            return "waiting"
        return "playing" if self.is_racing else "won" if self._leaders else "lost"

    @property
    def headline(self) -> str:
        """How the room stands, in a few words."""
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

    @cached_property
    def seats(self) -> list[Seat]:
        """Everyone who takes part and, in a round, how far they are."""
        pupils = {pupil.pk: pupil for pupil in self._pupils if pupil.is_in}
        if not self.is_racing:
            return [
                Seat(str(id), p.nickname, "away" if p.is_away else "", "")
                for id, p in pupils.items()
            ]
        activity = self._round.activity
        return [
            Seat(str(id), pupil.nickname, "done", "")
            if game.is_over
            else Seat(
                str(id),
                pupil.nickname,
                "away" if pupil.is_away else "playing",
                activity.note(id, game),
            )
            for id, game in activity.games().items()
            if (pupil := pupils.get(id))
        ]

    @property
    def playing(self) -> int:
        """How many have yet to finish."""
        return sum(seat.state != "done" for seat in self.seats)

    @cached_property
    def _leaders(self) -> list[Standing]:
        return leaders(standings(self._game))

    @property
    def top(self) -> list[Standing]:
        """The best five."""
        return self._leaders[:TOP]

    @property
    def tied(self) -> int:
        """How many more share the last place of the five."""
        return len(self._leaders[TOP:])

    @property
    def podium(self) -> list[Step]:
        """The first three places."""
        steps = [[one for one in self._leaders if one.place == place] for place in (1, 2, 3)]
        return [
            Step(
                step[0].place,
                step[0].points,
                [one.nickname for one in step[:_ON_A_STEP]],
                len(step[_ON_A_STEP:]),
            )
            for step in steps
            if step
        ]


class LobbySight(Sight[Classroom]):
    """A room as a pupil between games, or a newcomer, sees it."""

    def __init__(self, room: Classroom, visitor: Visitor) -> None:
        super().__init__(room, visitor)
        self._pupils = list(room.pupils.all())
        self._pupil = next((pupil for pupil in self._pupils if pupil.visitor == visitor), None)
        self.title, self.has_generated_names = room.title, room.has_generated_names
        self.is_removed = bool(self._pupil and self._pupil.removed)
        self.has_left = bool(self._pupil and self._pupil.has_left)
        self.is_asking = any(pupil.claimant_visitor == visitor for pupil in self._pupils)
        self.can_join = not (self._pupil or self.is_asking)
        self.is_full = self.can_join and sum(not p.removed for p in self._pupils) >= MOST_PUPILS
        self.room = Attendance(room, room.round, visitor, self._pupil) if self._pupil else None
        # Whoever comes once the room is full watches.
        self.wall = ProjectorSight(room, visitor) if self.is_full else None
        self.live = following(room, "pulse" if self.is_full or self.is_asking else "version")

    @property
    def status(self) -> Status:
        return "waiting"

    @cached_property
    def onward(self) -> str:
        """The pupil's game of the round on show."""
        room, pupil = self._game, self._pupil
        if not (pupil and pupil.is_in and room.screen == Screen.ROUND):
            return ""
        game = room.latest_round().activity.games().get(pupil.pk)
        return game.get_absolute_url() if game else ""

    def check_in(self, on_purpose: bool) -> None:
        """Note that the viewer, if a pupil, is here."""
        if self._pupil:
            self._pupil.check_in(self._game.round, on_purpose)

    @property
    def headline(self) -> str:
        """Where the viewer stands, in a few words."""
        if self.is_removed:
            return _("Te han sacado de esta sala.")
        if self._pupil:
            if self.has_left:
                return _("Has salido de la sala.")
            is_podium = self._game.screen == Screen.PODIUM
            return _("¡Fin de la clase!") if is_podium else _("Esperando a que empiece la ronda…")
        if self.is_asking:
            return _("Esperando a que te den tu sitio…")
        if any(pupil.denied_visitor == self._visitor for pupil in self._pupils):
            return _("No te han dado ese sitio.")
        if any(pupil.former_visitor == self._visitor for pupil in self._pupils):
            return _("Tu sitio ha pasado a otro dispositivo.")
        if self.is_full:
            return _("La sala está llena. Puedes mirar, y entrar si queda un sitio libre.")
        if self._game.is_locked:
            return _("La sala está cerrada: no admite a nadie más.")
        return _("Te invitan a jugar")
