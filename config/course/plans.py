"""The ready lessons, read from `lessons/`. They name games, activities and rungs as data."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from config.classroom.models.activities import activity_of
from config.core.actions import cleaned

FOLDER = Path(__file__).with_name("lessons")


class Kind(TextChoices):
    """What a step does."""

    PROBLEM = "problem", _("Pensamos juntos")
    ROUND = "round", _("A jugar")
    DISCUSSION = "discussion", _("Lo comentamos")
    CHECK = "check", _("El reto final")
    CLOSING = "closing", _("Lo que hemos aprendido")


@dataclass(frozen=True)
class Words:
    """A text, which reads in the active language."""

    es: str
    en: str

    def __str__(self) -> str:
        return self.en if get_language().startswith("en") else self.es


@dataclass(frozen=True)
class Step:
    """One part of a plan. The class reads `wall`; `ask` and `listen` are the teacher's alone."""

    number: int
    kind: Kind
    minutes: int
    ask: Words
    listen: Words
    wall: Words | None = None
    # A problem's rung, and which of the rung's problems it is.
    rung: int = 0
    seed: int = 0
    # A round's activity, and its options as the host's form takes them.
    activity: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)

    def cleaned_options(self) -> dict[str, Any]:
        """Its round's options, with the game's defaults rather than a room's latest choices."""
        posted = {name: str(value) for name, value in self.options.items()}
        return cleaned(activity_of(self.activity).form_class(posted))


@dataclass(frozen=True)
class Plan:
    """A lesson that teaches one idea, with one game."""

    # Rooms store it, so it never changes.
    key: str
    title: Words
    idea: Words
    game: str
    ages: list[int]
    # The rung of its game's ladder that it aims at.
    rung: int
    # Mistakes and slips, each as `<app>.<key>`.
    treats: list[str]
    steps: list[Step]

    @property
    def minutes(self) -> int:
        """How long it takes."""
        return sum(step.minutes for step in self.steps)

    def before(self, step: Step) -> Step:
        """The previous step, or the first."""
        return self.steps[max(step.number - 2, 0)]

    def after(self, step: Step) -> Step | None:
        """The next step, if there is one."""
        return next(iter(self.steps[step.number :]), None)


def _with_words(table: dict[str, Any]) -> dict[str, Any]:
    """A table of a plan's file, with its texts as `Words`."""
    texts = table.keys() & {"title", "idea", "wall", "ask", "listen"}
    return table | {name: Words(**table[name]) for name in texts}


def _read(file: Path) -> Plan:
    """The plan in a file named `<place>-<key>.toml`."""
    table = _with_words(tomllib.loads(file.read_text(encoding="utf-8")))
    table["steps"] = [
        Step(number, Kind(step.pop("kind")), **_with_words(step))
        for number, step in enumerate(table["steps"], 1)
    ]
    return Plan(key=file.stem.partition("-")[2], **table)


@cache
def plans() -> dict[str, Plan]:
    """Every plan by its key, in the order of the course."""
    return {plan.key: plan for plan in map(_read, sorted(FOLDER.glob("*.toml")))}


def plan_treating(app: str, key: str, rung: float | None = None) -> Plan | None:
    """The plan for a mistake or a slip: of several, the nearest to a class's rung."""
    found = [plan for plan in plans().values() if f"{app}.{key}" in plan.treats]
    return min(found, key=lambda plan: abs(plan.rung - (rung or 0)), default=None)
