"""The one object that a game gives this package: its problems, and how they are played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from django.apps import AppConfig
from django.http import QueryDict
from django.utils.crypto import salted_hmac
from django.utils.functional import cached_property
from django.utils.module_loading import import_string

from config.core.apps import GameConfig, installed_games
from config.core.dailies import Daily
from config.core.visitors import Visitor
from config.problems.forms import RungForm
from config.problems.making import Maker, distinct
from config.problems.models import Attempt, Sheet
from config.problems.scenes import Scenes
from config.server.thinking import think

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ON_A_SHEET = 6
_SUNDAY = 6
_PAGES = ("new", "daily", "attempt", "new_sheet", "sheet")
_ACTIONS = ("move", "hint", "give_up", "another", "take_up", "place")


class Rung(NamedTuple):
    """One idea. Its `level` is what is stored, and what the maker takes; pages never show it."""

    level: int
    name: "StrOrPromise"
    # The idea, in a sentence that a child can follow.
    teaches: "StrOrPromise"
    # Its place from the bottom, which its ladder fills in.
    number: int = 0


class Turn(NamedTuple):
    """What a move leads to. Learning why it was wrong is help."""

    progress: dict[str, Any]
    is_wrong: bool
    is_solved: bool
    # What a wrong answer shows, as a key of the ladder's `mistakes`.
    mistake: str = ""


@dataclass(frozen=True)
class Ladder:
    """One game's problems. Its templates are in `templates/<app>/problems/`."""

    # Each day's problem derives from it, so it never changes.
    name: str
    title: "StrOrPromise"
    plural: "StrOrPromise"
    daily_title: "StrOrPromise"
    # All that one needs to be told in order to solve one on paper.
    pitch: "StrOrPromise"
    # From the bottom up.
    rungs: Sequence[Rung]
    attempts: type[Attempt]
    sheets: type[Sheet]
    # Gives a problem of a level as a value that JSON can hold.
    make: Maker
    scenes: type[Scenes]
    # What a posted move leads to, and the progress after a hint. Neither saves anything.
    move: Callable[[Attempt, QueryDict], Turn]
    hint: Callable[[Attempt, QueryDict], dict[str, Any]]
    # The static files that style a problem on the projector.
    wall_stylesheets: Sequence[str]
    # Each stored level that is no rung's, and the level that it is shown and counted as.
    counts_as: Mapping[int, int] = field(default_factory=dict)
    # Each kind of mistake, in a teacher's words.
    mistakes: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    # What whoever masters each level can do, in words for a family.
    skills: Mapping[int, "StrOrPromise"] = field(default_factory=dict)
    # Takes a problem's stored data, and gives equal values for two that would seem the same.
    likeness: Callable[[Any], object] = repr
    # How many problems stand for each of a round's, if a disguise leaves the answer as it was.
    versions: int = 1

    @property
    def app(self) -> str:
        """The label of its game."""
        return self.attempts._meta.app_label

    @property
    def game(self) -> "StrOrPromise":
        """The name of its game."""
        return self.attempts._meta.app_config.verbose_name

    @property
    def activity(self) -> str:
        """The name of its A su nivel among a room's activities."""
        return self.attempts.activity()

    @property
    def routes(self) -> dict[str, str]:
        """The full name of each of its routes."""
        return {page: f"{self.app}:problem_{page}" for page in (*_PAGES, *_ACTIONS)}

    def template(self, name: str) -> str:
        """The path of one of the game's own templates."""
        return f"{self.app}/problems/{name}.html"

    @cached_property
    def numbered(self) -> list[Rung]:
        """The rungs, each with its number."""
        return [rung._replace(number=number) for number, rung in enumerate(self.rungs, 1)]

    @cached_property
    def _by_level(self) -> dict[int, Rung]:
        own = {rung.level: rung for rung in self.numbered}
        return own | {level: own[other] for level, other in self.counts_as.items()}

    @cached_property
    def form(self) -> type[RungForm]:
        """The form that chooses one of its rungs."""
        return type("RungForm", (RungForm,), {"ladder": self})

    def rung(self, number: int) -> Rung:
        """The rung with a number."""
        return self.numbered[number - 1]

    def rung_of(self, level: int) -> Rung:
        """The rung that a stored level is shown and counted as."""
        return self._by_level[level]

    def rung_on(self, day: date) -> Rung:
        """The rung of a day's problem: a third of the way up on Monday, and the top on Sunday."""
        if stored := self.attempts.problems().filter(day=day).only("level").first():
            return self.rung_of(stored.level)
        week = self.numbered[len(self.rungs) // 3 :]
        return week[round(day.weekday() * (len(week) - 1) / _SUNDAY)]

    def invent(self, level: int, count: int = 1, avoid: Sequence[Any] = ()) -> list[Any]:
        """That many different problems, unlike some stored ones, made off the path of moves."""
        return think(distinct, self.make, level, count, SystemRandom().randbytes(32), avoid)

    def start(self, visitor: Visitor, level: int) -> Attempt:
        """An attempt at a problem that the visitor has not had lately."""
        lately = self.attempts.lately(self.attempts.alone(visitor), level)
        return self.attempts.start(visitor, level, *self.invent(level, avoid=lately))

    def start_sheet(self, visitor: Visitor, level: int) -> Sheet:
        """A sheet of new problems."""
        return self.sheets.start(visitor, level, self.invent(level, ON_A_SHEET))

    def start_daily(self, visitor: Visitor, day: date) -> Attempt:
        """An attempt at a day's problem. It derives from the site's key: no reset changes it."""
        level = self.rung_on(day).level
        seed = salted_hmac(f"daily {self.name}", day.isoformat(), algorithm="sha256").digest()
        stored = self.attempts.problems().filter(day=day).values_list("data", flat=True).first()
        data = stored or think(self.make, level, Random(seed), ())
        return self.attempts.start_daily(visitor, day, level, data)

    def daily(self, visitor: Visitor) -> Daily:
        """Today's problem, as the home page lists it."""
        is_done = self.attempts.has_done_today(visitor)
        return Daily(self.app, self.daily_title, self.routes["daily"], is_done)


def ladder_of(app: AppConfig) -> Ladder:
    """The ladder of a game that has one."""
    return cast(Ladder, import_string(cast(GameConfig, app).ladder))


def ladders() -> list[Ladder]:
    """Every game's, in the order of the home page."""
    return [ladder_of(app) for app in installed_games() if app.ladder]
