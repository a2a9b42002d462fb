"""The one object that a game gives this package: its problems, and how they are played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from django.apps import AppConfig
from django.forms import Form
from django.http import QueryDict
from django.utils.crypto import salted_hmac
from django.utils.module_loading import import_string

from config.core.apps import GameConfig, installed_games
from config.core.dailies import Daily
from config.core.visitors import Visitor
from config.problems.making import Maker, distinct
from config.problems.models import Attempt, Sheet
from config.problems.scenes import Scenes
from config.server.thinking import think

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ON_A_SHEET = 6
_SUNDAY = 6
_PAGES = ("new", "daily", "attempt", "move", "hint", "give_up", "new_sheet", "sheet")


class Turn(NamedTuple):
    """What a move leads to. Learning why it was wrong is help."""

    progress: dict[str, Any]
    is_wrong: bool
    is_solved: bool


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
    # What each level asks for, by its number from 1, and the form that yields a `level`.
    levels: Mapping[int, "StrOrPromise"]
    form: type[Form]
    attempts: type[Attempt]
    sheets: type[Sheet]
    # Gives a problem of a level as a hashable value, which JSON can hold.
    make: Maker
    scenes: type[Scenes]
    # What a posted move leads to, and the progress after a hint. Neither saves anything.
    move: Callable[[Attempt, QueryDict], Turn]
    hint: Callable[[Attempt, QueryDict], dict[str, Any]]
    # The static files that style a problem on the projector.
    wall_stylesheets: Sequence[str]

    @property
    def app(self) -> str:
        """The label of its game."""
        return self.attempts._meta.app_label

    @property
    def routes(self) -> dict[str, str]:
        """The full name of each of its routes."""
        return {page: f"{self.app}:problem_{page}" for page in _PAGES}

    def template(self, name: str) -> str:
        """The path of one of the game's own templates."""
        return f"{self.app}/problems/{name}.html"

    def level_on(self, day: date) -> int:
        """The level of a day's problem, from the easiest on Monday to the hardest on Sunday."""
        return 1 + round(day.weekday() * (len(self.levels) - 1) / _SUNDAY)

    def invent(self, level: int, count: int = 1) -> list[Any]:
        """That many different problems, made off the path of moves."""
        return think(distinct, self.make, level, count, SystemRandom().randbytes(32))

    def start(self, visitor: Visitor, level: int) -> Attempt:
        """An attempt at a new problem."""
        return self.attempts.start(visitor, level, *self.invent(level))

    def start_sheet(self, visitor: Visitor, level: int) -> Sheet:
        """A sheet of new problems."""
        return self.sheets.start(visitor, level, self.invent(level, ON_A_SHEET))

    def start_daily(self, visitor: Visitor, day: date) -> Attempt:
        """An attempt at a day's problem. It derives from the site's key: no reset changes it."""
        level = self.level_on(day)
        seed = salted_hmac(f"daily {self.name}", day.isoformat(), algorithm="sha256").digest()
        stored = self.attempts.problems().filter(day=day).values_list("data", flat=True).first()
        data = stored or think(self.make, level, Random(seed))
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
