"""What a step walks the class through: a problem's solution, or the class's own games."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from django.apps import apps

from config.classroom.models import Round
from config.classroom.reports.debrief import Debrief
from config.course.models import Bookmark
from config.course.plans import Kind, Plan, Step
from config.problems.ladders import Ladder, ladder_of
from config.problems.scenes import Scenes, slides_of

_GAMES_DISCUSSED = 2


class Deck(NamedTuple):
    """Slides, the template that draws one, and its static files."""

    slides: Sequence[Any] = ()
    partial: str = ""
    stylesheets: Sequence[str] = ()


def _ladder(game: str) -> Ladder:
    """The ladder of the game with a label."""
    return ladder_of(apps.get_app_config(game))


@lru_cache(maxsize=256)
def _made(game: str, rung: int, seed: int) -> Any:
    """The problem that a seed gives. It takes a few moves' time, so it needs no helper process."""
    ladder = _ladder(game)
    return ladder.make(ladder.rung(rung).level, Random(seed), ())


def problem_of(plan: Plan, step: Step, repeats: int = 0) -> Scenes:
    """A step's problem, or another of its rung for each repeat."""
    return _ladder(plan.game).scenes(_made(plan.game, step.rung, step.seed + repeats))


def discussed_round(mark: Bookmark) -> Round | None:
    """The round that a discussion is about, if it was played."""
    is_discussion = mark.step.kind == Kind.DISCUSSION
    return mark.round_of(mark.plan.before(mark.step)) if is_discussion else None


def worth_discussing(round: Round) -> list[int]:
    """The pupils whose games Comentar would offer first."""
    return [pick.pupil_id for pick in Debrief(round).picks[:_GAMES_DISCUSSED]]


def deck_of(mark: Bookmark) -> Deck:
    """The slides of the step that is marked. They name nobody."""
    if mark.step.kind == Kind.PROBLEM:
        ladder, problem = _ladder(mark.plan.game), problem_of(mark.plan, mark.step, mark.repeats)
        return Deck(slides_of(problem, ""), ladder.template("_slide"), ladder.wall_stylesheets)
    if not (round := discussed_round(mark)):
        return Deck()
    activity = round.activity
    by_pupil = {entry.presence.pupil_id: entry for entry in round.played if entry.presence}
    games = [by_pupil[id] for id in mark.discussed if id in by_pupil]
    slides = activity.class_slides() or [one for game in games for one in activity.slides(game)]
    return Deck(slides, activity.slide_partial, activity.stylesheets)
