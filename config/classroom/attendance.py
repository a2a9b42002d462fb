"""What a pupil's own pages show of their room."""

from functools import cached_property

from config.classroom.activities import activity_of
from config.classroom.models import Classroom, Pupil, Score, Screen
from config.classroom.standings import TOP, Standing, leaders, standings
from config.core.figures import seconds_until
from config.core.live.topics import Following, following
from config.core.models import Game
from config.core.visitors import Visitor


class Attendance:
    """A viewer's tie to a room, from the page of one of its rounds."""

    def __init__(
        self, room: Classroom, round: int, visitor: Visitor, pupil: Pupil | None = None
    ) -> None:
        """A game passes `pupil` if it has already read the viewer's seat."""
        self._room, self._visitor = room, visitor
        self._pupil = pupil or room.pupils.filter(visitor=visitor).first()
        self.pk, self.version, self.url = room.pk, room.version, room.get_absolute_url()
        self.round, self.is_latest = round, round == room.round
        self.is_pupil = bool(self._pupil and self._pupil.is_in)
        self.nickname = self._pupil.nickname if self._pupil else ""
        self.can_rename = bool(self._pupil and room.lets_rename(self._pupil))
        self.is_away = bool(self._pupil and self._pupil.is_away)
        self.is_racing = room.is_racing and self.is_latest
        self.is_timed = self.is_racing and room.deadline is not None
        self.seconds = seconds_until(room.deadline) if room.deadline else 0
        self.is_podium = room.screen == Screen.PODIUM
        self.shows_points = self.is_pupil and self.is_latest and room.is_over

    def following(self, game: Game) -> Following:
        """One stream for a game and its room."""
        return following(game).joined(following(self._room))

    @property
    def rule(self) -> str:
        """How the round is scored."""
        return str(activity_of(self._room.game).rule) if self.is_latest else ""

    @cached_property
    def onward(self) -> str:
        """The room, if it calls this viewer back: a round has begun, or their seat is gone."""
        if self._pupil:
            is_called = not self._pupil.is_in or (self._room.is_racing and not self.is_latest)
        else:
            is_called = self._room.pupils.filter(former_visitor=self._visitor).exists()
        return f"{self.url}?auto" if is_called else ""

    @cached_property
    def _standings(self) -> list[Standing]:
        return standings(self._room)

    @property
    def own(self) -> Standing | None:
        """The viewer's place and total."""
        return next(
            (one for one in self._standings if self._pupil and one.id == self._pupil.pk), None
        )

    @property
    def top(self) -> list[Standing]:
        """The best few."""
        return leaders(self._standings)[:TOP]

    @cached_property
    def score(self) -> tuple[int, str, bool] | None:
        """The viewer's points for this round, how they came about, and whether it is void."""
        scores = Score.objects.filter(pupil=self._pupil, round__number=self.round)
        score = scores.select_related("round").first()
        return (score.points, score.description, score.round.is_void) if score else None
