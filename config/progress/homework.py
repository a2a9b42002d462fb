"""A sheet for each pupil, at their own rung. Nothing is stored."""

from datetime import date
from typing import Any, NamedTuple

from django.utils.crypto import salted_hmac

from config.classroom.models import Classroom, Pupil
from config.problems.climbers import each_history
from config.problems.dealing import DISGUISES
from config.problems.ladders import ON_A_SHEET, Ladder, Rung
from config.problems.making import distinct
from config.problems.scenes import Scenes
from config.progress.marks import register_of
from config.server.thinking import think


class Homework(NamedTuple):
    """One pupil's sheet."""

    pupil: Pupil
    rung: Rung
    skill: str
    problems: list[Scenes]

    @property
    def exercises(self) -> list[tuple[str, Any]]:
        """What each problem asks, and its scene as it is set."""
        return [(problem.task, problem.solution(0)) for problem in self.problems]


def sheets_for(ladder: Ladder, room: Classroom, day: date) -> list[Homework]:
    """Pupils on one rung share its problems, each in their own disguise."""
    pupils = register_of(room)
    rungs = {id: ladder.rung(one.standing.rung) for id, one in each_history(ladder, pupils)}
    levels = {rung.level for rung in rungs.values()}
    made = {level: _problems(ladder, room, day, level) for level in levels}
    sheets = []
    for pupil in pupils:
        rung, disguise = rungs[pupil.pk], DISGUISES[pupil.pk % len(DISGUISES)]
        problems = [ladder.scenes(data, disguise) for data in made[rung.level]]
        sheets.append(Homework(pupil, rung, str(ladder.skills[rung.level]), problems))
    return sheets


def _problems(ladder: Ladder, room: Classroom, day: date, level: int) -> list[Any]:
    """They are the same all day, so that a page which is printed again matches the others."""
    seed = salted_hmac(f"homework {ladder.name}", f"{room.pk} {day} {level}", algorithm="sha256")
    return think(distinct, ladder.make, level, ON_A_SHEET, seed.digest(), ())
