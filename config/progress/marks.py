"""Where each pupil of a register stands on each ladder, and what their results there show."""

from collections.abc import Sequence
from typing import NamedTuple

from config.classroom.models import Classroom, Pupil
from config.classroom.models.pupils import in_list_order
from config.problems.climbers import each_history
from config.problems.history import History
from config.problems.ladders import Ladder, Rung, ladders
from config.progress.evidence import Trend, mastered, trend


class Mark(NamedTuple):
    """One pupil on one ladder. They have no rung until they play, or the host gives them one."""

    ladder: Ladder
    rung: Rung | None
    problems: int
    trend: Trend
    mastered: list[Rung]

    @classmethod
    def of(cls, ladder: Ladder, history: History) -> "Mark":
        """All that is kept of a history."""
        results = [(one.rung, one.is_unaided) for one in history.tries]
        rung = ladder.rung(history.standing.rung) if results or history.placing else None
        known = [ladder.rung(number) for number in mastered(results)]
        return cls(ladder, rung, len(results), trend(results, len(ladder.rungs)), known)


Marks = dict[Pupil, list[Mark]]


def register_of(room: Classroom) -> list[Pupil]:
    """The pupils who are still in a room, in the order of the host's list."""
    return in_list_order(room.pupils.filter(removed=False))


def marks_in(pupils: Sequence[Pupil]) -> Marks:
    """Each pupil's marks, in one query for each ladder."""
    columns = [
        {id: Mark.of(ladder, history) for id, history in each_history(ladder, pupils)}
        for ladder in ladders()
    ]
    return {pupil: [column[pupil.pk] for column in columns] for pupil in pupils}
