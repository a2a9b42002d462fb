"""What to teach next, from the mistakes and slips that a class has made lately. It names nobody."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from statistics import median_low
from typing import NamedTuple

from django.utils.translation import gettext as _

from config.classroom.models import Activity, Classroom, Entry
from config.classroom.models.activities import activities
from config.course.plans import Plan, plan_treating
from config.problems.climbers import PUPIL, attempts_of
from config.problems.history import UNTOUCHED
from config.problems.ladders import Ladder, ladders
from config.progress.marks import Marks
from config.progress.teams import IS_TEAMS

SENTENCES = 3
# Lately is in the last so many lessons in which the game was played.
LESSONS = 3
# A mistake is the class's if so many pupils made it, and they are this share of those who played.
FEWEST, SHARE = 3, 0.2


class Finding(NamedTuple):
    """A mistake that many made, and the ready lesson that treats it."""

    pupils: int
    ladder: Ladder
    sentence: str
    plan: Plan | None


class Advice:
    """The commonest few, each for another lesson. Only what pupils did on their own counts."""

    def __init__(self, room: Classroom, marks: Marks) -> None:
        self._marks, self._activities = marks, activities()
        rounds = room.rounds.filter(is_void=False).order_by()
        self._played = list(rounds.values_list("lesson", "game").distinct())
        # Whether too few have played for any mistake to be the class's.
        self.is_early = True
        found = [one for ladder in ladders() for one in self._findings(ladder)]
        by_plan: dict[str, Finding] = {}
        for one in sorted(found, key=lambda one: -one.pupils):
            by_plan.setdefault(one.plan.key if one.plan else one.sentence, one)
        self.findings = list(by_plan.values())[:SENTENCES]

    def _findings(self, ladder: Ladder) -> Iterator[Finding]:
        """Those of one game: from its problems, and from its rounds that are graded."""
        own = {name: one for name, one in self._activities.items() if one.app.label == ladder.app}
        lessons = sorted({lesson for lesson, name in self._played if name in own})
        since, rung = min(lessons[-LESSONS:], default=0), self._typical_rung(ladder)
        for kind, counts in self._common(self._mistakes(ladder, since)):
            words = _("%(count)d de %(total)d han respondido como quien %(mistake)s.")
            sentence = words % (counts | {"mistake": ladder.mistakes[kind]})
            yield Finding(counts["count"], ladder, sentence, plan_treating(ladder.app, kind, rung))
        for name, activity in own.items():
            for kind, counts in self._common(self._slips(name, activity, since)):
                sentence = activity.slips[kind].sentence % counts
                plan = plan_treating(ladder.app, kind, rung)
                yield Finding(counts["count"], ladder, sentence, plan)

    def _typical_rung(self, ladder: Ladder) -> int | None:
        """The median of those who have one."""
        marks = [mark for row in self._marks.values() for mark in row if mark.ladder is ladder]
        rungs = [mark.rung.number for mark in marks if mark.rung]
        return median_low(rungs) if rungs else None

    def _mistakes(self, ladder: Ladder, since: int) -> Iterator[tuple[int, list[str]]]:
        """Each pupil who answered problems, with the mistakes that they showed."""
        lately = attempts_of(ladder, self._marks).filter(entry__presence__lesson__gte=since)
        answered = lately.exclude(UNTOUCHED).exclude(IS_TEAMS).order_by()
        for id, kind in answered.values_list(PUPIL, "mistake").distinct():
            yield id, [kind] if kind else []

    def _slips(self, name: str, activity: Activity, since: int) -> Iterator[tuple[int, list[str]]]:
        """The pupil of each graded game of an activity, with its slips."""
        if not activity.slips:
            return
        games = Entry.objects.scored().with_teams().filter(is_team=False, reasoning__isnull=False)
        games = games.filter(presence__pupil__in=self._marks, presence__lesson__gte=since)
        games = games.filter(round__game=name, round__is_void=False)
        for id, kinds in games.values_list("presence__pupil", "reasoning__slips"):
            yield id, kinds or []

    def _common(self, rows: Iterable[tuple[int, list[str]]]) -> list[tuple[str, dict[str, int]]]:
        """The kinds that are the class's, each with its `count` of pupils and their `total`."""
        made = defaultdict[int, set[str]](set)
        for id, kinds in rows:
            made[id].update(kinds)
        self.is_early &= len(made) < FEWEST
        counts = Counter(kind for kinds in made.values() for kind in kinds)
        return [
            (kind, {"count": count, "total": len(made)})
            for kind, count in sorted(counts.items())
            if count >= max(FEWEST, SHARE * len(made))
        ]
