"""The host's table of pupils by rounds."""

from typing import NamedTuple

from config.classroom.models import Classroom, Round, Score
from config.classroom.standings import Standing, standings


class Cell(NamedTuple):
    """A pupil's round. One that they did not play has no points."""

    round: Round
    points: int | None
    description: str


class Results:
    """A room's closed rounds, and a row of them for each pupil."""

    def __init__(self, room: Classroom) -> None:
        self.rounds = list(room.rounds.exclude(closed_at=None))
        stored = Score.objects.filter(round__room=room).values_list(
            "round", "pupil", "points", "detail"
        )
        self._scores = {(row[0], row[1]): (row[2], row[3]) for row in stored}
        self.rows = [
            (one, [self._cell(round, one) for round in self.rounds]) for one in standings(room)
        ]

    def _cell(self, round: Round, pupil: Standing) -> Cell:
        """A pupil's round."""
        if not (score := self._scores.get((round.pk, pupil.id))):
            return Cell(round, None, "")
        return Cell(round, score[0], round.activity.describe(score[1]))
