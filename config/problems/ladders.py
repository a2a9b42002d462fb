"""How a game describes its problems."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any

from django.utils.crypto import salted_hmac

from config.server.thinking import think

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Maker = Callable[[int, Random], Any]

_SUNDAY = 6
_PAGES = ("attempt", "move", "hint", "give_up", "new_sheet", "sheet")


@dataclass(frozen=True)
class Ladder:
    """One game's problems. `make` gives a hashable value of a level, which JSON can hold."""

    app: str
    name: str
    title: "StrOrPromise"
    plural: "StrOrPromise"
    daily_title: "StrOrPromise"
    # All that one needs to be told in order to solve one on paper.
    pitch: "StrOrPromise"
    # What each level asks for, by its number from 1.
    levels: Mapping[int, "StrOrPromise"]
    make: Maker

    @property
    def routes(self) -> dict[str, str]:
        """The full name of each of its routes."""
        names = {"new": self.name, "daily": f"daily_{self.name}"}
        names |= {page: f"{self.name}_{page}" for page in _PAGES}
        return {page: f"{self.app}:{name}" for page, name in names.items()}

    def level_on(self, day: date) -> int:
        """The level of a day's problem, from the easiest on Monday to the hardest on Sunday."""
        return 1 + round(day.weekday() * (len(self.levels) - 1) / _SUNDAY)

    def invent(self, level: int, count: int = 1) -> list[Any]:
        """That many different problems, made off the path of moves."""
        return think(_distinct, self.make, level, count, SystemRandom().randbytes(32))

    def invent_daily(self, day: date) -> Any:
        """A day's problem. It derives from the site's key, so no reset changes it."""
        seed = salted_hmac(f"daily {self.name}", day.isoformat(), algorithm="sha256").digest()
        return think(self.make, self.level_on(day), Random(seed))


def _distinct(make: Maker, level: int, count: int, seed: bytes) -> list[Any]:
    """Problems of a level, no two the same."""
    rng, made = Random(seed), dict[Any, None]()
    while len(made) < count:
        made[make(level, rng)] = None
    return list(made)
