"""What a pupil's own pages show of their room."""

from math import ceil
from typing import NamedTuple, Self

from django.core.cache import cache
from django.utils import timezone
from django.utils.functional import cached_property

from config.classroom.models import Classroom, Entry, Presence, Screen
from config.classroom.models.activities import activity_of
from config.classroom.models.seating import MOST_PARTNERS
from config.classroom.reports.standings import PODIUM, Standing, leaders, standings
from config.core.models import Game
from config.core.visitors import Visitor
from config.server.live.topics import Following, following

_KEPT_SECONDS = 3600


def seconds_left(room: Classroom) -> int:
    """The round's clock. At 0 a page refreshes at once, so one that cannot close stays at 1."""
    if not room.deadline:
        return 0
    left = room.deadline - (room.paused_at or timezone.now())
    return max(ceil(left.total_seconds()), room.is_racing)


def game_url(room: Classroom, seat: Presence) -> str:
    """The address of a pupil's game of the round on show, if they are here to play it."""
    if not (seat.is_in and room.screen == Screen.ROUND):
        return ""
    own = Entry.objects.filter(presence=seat.pk, visitor=seat.visitor, round__number=room.round)
    return next(iter(own.values_list("url", flat=True)), "")


class _Seats(NamedTuple):
    """What every pupil's page shows of the others."""

    free: list[str]
    partners: dict[int, list[tuple[int, str]]]  # ids and nicknames, by the id of their team's first
    may_rename: set[int]


class SeatPresenter:
    """A viewer's tie to a room, from its lobby or from the page of one of its games."""

    def __init__(
        self, room: Classroom, visitor: Visitor, seat: Presence | None, entry: Entry | None = None
    ) -> None:
        self._room, self._visitor, self._seat, self._entry = room, visitor, seat, entry
        self.pk, self.version, self.url = room.pk, room.version, room.get_absolute_url()
        self.round = entry.round.number if entry else room.round
        self.is_latest = self.round == room.round
        self.is_racing = room.is_racing and self.is_latest
        self.is_on = room.is_on
        self.is_pupil = bool(seat and seat.is_in and (self.is_on or room.has_just_ended))
        self.id, self.nickname = (seat.pupil_id, seat.pupil.nickname) if seat else (0, "")
        self.is_away = bool(seat and seat.is_away and self.is_on)
        self.is_paused = self.is_racing and bool(room.paused_at)
        self.is_timed = self.is_racing and room.deadline is not None
        self.seconds = seconds_left(room)
        is_after_round = (
            self.is_pupil and self.is_latest and not room.is_racing and room.screen != Screen.LOBBY
        )
        self.shows_points = is_after_round and (not entry or entry.round.activity.is_scored)

    @classmethod
    def beside(cls, entry: Entry, visitor: Visitor) -> Self:
        """For the page of an entry's game. Its own player's seat has been read with it."""
        room, seat = entry.round.room, entry.presence
        is_own = seat and seat.visitor == visitor and seat.lesson_id == room.lesson_id
        if not (seat and is_own and seat.is_present and not seat.is_partner):
            seat = room.seat_of(visitor)
        return cls(room, visitor, seat, entry)

    def following(self, game: Game) -> Following:
        """One stream for a game and its room."""
        return following(game).joined(following(self._room))

    @property
    def rounds(self) -> Following:
        """For a page that only a new round concerns, such as a review."""
        return following(self._room, "round")

    @property
    def rule(self) -> str:
        """How the round is scored."""
        return str(activity_of(self._entry.round.game).rule) if self._entry else ""

    @property
    def meanwhile_route(self) -> str:
        """The route that gives a problem to a pupil who has finished while others play, or ""."""
        entry = self._entry
        if not (entry and entry.is_over and self.is_racing and entry.visitor == self._visitor):
            return ""
        app = entry.round.activity.app
        return f"{app.label}:problem_in_room" if app.ladder else ""

    @cached_property
    def is_host(self) -> bool:
        """Whether the viewer runs the room."""
        return not self.is_pupil and self._room.is_hosted_by(self._visitor)

    @property
    def has_lesson(self) -> bool:
        """Whether there is a lesson that the viewer, not being its host, could come into."""
        return self.is_on and not self.is_host

    @cached_property
    def next_page(self) -> str:
        """Where the room calls this viewer: to their game of a new round, or to its door."""
        room, seat = self._room, self._seat
        if not self.is_on:
            return ""
        if not seat:
            return self.url if self._has_lost_seat else ""
        if room.is_racing and not self.is_latest:
            return game_url(room, seat) or self.url
        return "" if seat.is_in else self.url

    @property
    def _has_lost_seat(self) -> bool:
        """Whether the viewer was playing the round on show, and now has no name."""
        room, entry = self._room, self._entry
        if not (entry and self.is_latest and room.screen == Screen.ROUND):
            return False
        moved = Presence.objects.filter(lesson=room.lesson_id, former_visitor=self._visitor)
        return entry.visitor == self._visitor or moved.exists()

    @property
    def key(self) -> str:
        """All that the seat's forms depend on, for `{% cache %}`. No round changes it."""
        return f"{self._room_key}/{self._visitor}"

    @property
    def _room_key(self) -> str:
        return f"{self.pk}/{self._room.lesson_id}/{self.is_on}/{self._room.seats_version}"

    @cached_property
    def _seats(self) -> _Seats:
        """The whole class asks as a round begins, so one answer serves until a seat changes."""
        return cache.get_or_set(f"seats/{self._room_key}", self._read_seats, _KEPT_SECONDS)  # type: ignore[return-value]

    def _read_seats(self) -> _Seats:
        """Read them."""
        is_whole = not self._room.get_deferred_fields()  # beside a game, only some of it is read
        register = (self._room if is_whole else Classroom.objects.get(pk=self.pk)).register
        return _Seats(
            [pupil.known_as for pupil in register.today.free],
            {
                seat.pupil_id: [(one.pupil_id, one.pupil.nickname) for one in team]
                for seat, team in register.today.teams.items()
            },
            register.self_named(),
        )

    @property
    def free(self) -> list[str]:
        """The names that could be partners'."""
        return self._seats.free

    @property
    def partners(self) -> list[tuple[int, str]]:
        """The ids and nicknames of those who share the viewer's device."""
        return self._seats.partners.get(self.id, [])

    @property
    def has_space(self) -> bool:
        """Whether another partner may share the device."""
        return len(self.partners) < MOST_PARTNERS

    @property
    def can_rename(self) -> bool:
        """Whether the viewer may correct their nickname."""
        return self.id in self._seats.may_rename

    @cached_property
    def _standings(self) -> list[Standing]:
        """The lesson's, which change only with the room's version or its seats."""
        key, lesson = f"standings/{self._room_key}/{self.version}", self._room.lesson_id
        return cache.get_or_set(key, lambda: standings(lesson=lesson), _KEPT_SECONDS) or []

    @cached_property
    def total(self) -> int:
        """The viewer's points in the lesson."""
        return next((one.points for one in self._standings if one.id == self.id), 0)

    @cached_property
    def place(self) -> int | None:
        """The viewer's place, which they are told only if it is on the podium."""
        podium = leaders(self._standings, PODIUM)
        return next((one.place for one in podium if one.id == self.id), None)

    @property
    def top(self) -> list[Standing]:
        """The best few, with all who share their places."""
        return leaders(self._standings)

    @cached_property
    def score(self) -> tuple[int, str, bool] | None:
        """The viewer's points for this round, how they came about, and whether it is void."""
        own = Entry.objects.filter(presence=self._seat, round__number=self.round, is_cleared=False)
        fields = ("points", "detail", "round__game", "round__is_void")
        for points, detail, game, is_void in own.exclude(points=None).values_list(*fields):
            return points, activity_of(game).describe(detail), is_void
        return None
