"""What a pupil's own pages show of their room."""

from datetime import date
from functools import cached_property

from django.core.cache import cache

from config.classroom.activities import activity_of
from config.classroom.models import Classroom, Pupil, Score, Screen
from config.classroom.models.seating import MOST_PARTNERS
from config.classroom.reports.standings import Standing, leaders, standings
from config.core.figures import seconds_until
from config.core.models import Game
from config.core.visitors import Visitor
from config.server.live.topics import Following, following

_BURST_SECONDS = 10


def seconds_left(room: Classroom) -> int:
    """The round's clock. At 0 a page refreshes at once, so one that cannot close stays at 1."""
    return max(seconds_until(room.deadline), room.is_racing) if room.deadline else 0


def game_url(room: Classroom, pupil: Pupil) -> str:
    """The address of a pupil's game of the round on show, if they are here to play it."""
    # Until its host opens the next lesson, a round that was left open is still its players'.
    is_here = pupil.came_on(room.day) or (room.is_racing and not room.is_on)
    if not (pupil.is_in and is_here and room.screen == Screen.ROUND):
        return ""
    game = room.latest_round().activity.game_of(pupil)
    return game.get_absolute_url() if game else ""


class SeatPresenter:
    """A viewer's tie to a room, from the page of one of its rounds."""

    def __init__(
        self, room: Classroom, round: int, visitor: Visitor, pupil: Pupil | None = None
    ) -> None:
        """A game passes `pupil` if it has already read what may be the viewer's seat."""
        self._room, self._visitor = room, visitor
        if not pupil or pupil.visitor != visitor:
            pupil = room.pupils.filter(visitor=visitor).first()
        self._pupil = pupil
        self.pk, self.version, self.url = room.pk, room.version, room.get_absolute_url()
        self.round, self.is_latest = round, round == room.round
        self.is_racing = room.is_racing and self.is_latest
        self.is_pupil = bool(pupil and pupil.is_in and (self.is_racing or pupil.came_on(room.day)))
        self.id, self.nickname = (pupil.pk, pupil.nickname) if pupil else (0, "")
        self.can_rename = bool(pupil and room.lets_rename(pupil))
        self.is_away = bool(pupil and pupil.is_away)
        self.is_timed = self.is_racing and room.deadline is not None
        self.seconds = seconds_left(room)
        self.is_podium = room.screen == Screen.PODIUM
        self.shows_points = self.is_pupil and self.is_latest and room.is_between_rounds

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
        return str(activity_of(self._room.game).rule) if self.is_latest and self.round else ""

    @property
    def has_lesson(self) -> bool:
        """Whether there is a lesson that the viewer, not being its host, could come into."""
        return self._room.is_on and self._visitor != self._room.host_visitor

    @cached_property
    def next_page(self) -> str:
        """Where the room calls this viewer: to their game of a new round, or to its door."""
        room, pupil = self._room, self._pupil
        if not pupil:
            is_called = self.is_latest and room.pupils.filter(former_visitor=self._visitor).exists()
            return self.url if is_called and room.screen == Screen.ROUND else ""
        if room.is_racing and not self.is_latest:
            return game_url(room, pupil) or self.url
        return self.url if not pupil.is_in and pupil.came_on(room.day) else ""

    @cached_property
    def partners(self) -> list[tuple[int, str]]:
        """The ids and nicknames of those who share the viewer's device today."""
        team = Pupil.objects.filter(plays_with=self.id, present_on__gte=self._room.day)
        return list(team.filter(removed=False).values_list("pk", "nickname"))

    @property
    def has_space(self) -> bool:
        """Whether another partner may share the device."""
        return len(self.partners) < MOST_PARTNERS

    @property
    def seat_key(self) -> tuple[object, ...]:
        """All that the seat's forms depend on, for `{% cache %}`."""
        return self.pk, self._visitor, self.id, self.nickname, self.can_rename, self.partners

    @cached_property
    def _score(self) -> Score | None:
        """The viewer's score for this round. A borrowed seat shows none of an earlier lesson."""
        scores = Score.objects.filter(pupil=self.id, round__room=self.pk, round__number=self.round)
        score = next(iter(scores.select_related("round")), None)
        is_on_show = self._room.screen == Screen.ROUND
        return score if score and (is_on_show or score.round.day == self._room.day) else None

    @property
    def _day(self) -> date:
        return self._score.round.day if self._score else self._room.day

    @cached_property
    def _standings(self) -> list[Standing]:
        """The whole class asks as a round ends, so one answer serves until the next news."""
        room, day = self._room, self._day
        key = f"standings/{room.pk}/{room.host_version}/{day}"
        return cache.get_or_set(key, lambda: standings(room, day), _BURST_SECONDS) or []

    @cached_property
    def own(self) -> Standing | None:
        """The viewer's place and points in the lesson, once anyone has any."""
        own = next((one for one in self._standings if one.id == self.id), None)
        return own if own and (own.points or self._score) else None

    @property
    def top(self) -> list[Standing]:
        """The best few, with all who share their places."""
        return leaders(self._standings)

    @cached_property
    def score(self) -> tuple[int, str, bool] | None:
        """The viewer's points for this round, how they came about, and whether it is void."""
        score = self._score
        return (score.points, score.description, score.round.is_void) if score else None
