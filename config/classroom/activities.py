"""What a game gives a room. The room knows games in no other way."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, cast

from django.apps import apps
from django.forms import Form
from django.utils.module_loading import import_string

from config.core.apps import game_apps
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from config.classroom.models import Pupil, Round

MOST_POINTS = 10
Detail = dict[str, Any]


class Played(Protocol):
    """A pupil's game of one round."""

    @property
    def is_over(self) -> bool: ...

    def get_absolute_url(self) -> str: ...


class Result(NamedTuple):
    """What a pupil made of a round."""

    points: int  # 0 to MOST_POINTS
    detail: Detail  # stored as JSON, for `describe`
    was_there: bool | None = None  # None if the game cannot tell


class Activity:
    """One round of one game. Whatever here changes anything runs under the room's lock."""

    # Its options. Every field needs a default, and its cleaned data is stored as JSON.
    form_class: ClassVar[type[Form]] = Form
    # How a result becomes points, in a sentence.
    rule: ClassVar["StrOrPromise"] = ""
    # The projector's part for this game, which gets `projector()` as `part`.
    partial: ClassVar[str] = ""

    def __init__(self, round: "Round") -> None:
        self.round = round

    @classmethod
    def prepare(cls) -> None:
        """Load anything slow that `start` needs, before the room is locked."""

    def start(self, pupils: Sequence["Pupil"]) -> None:
        """Give each pupil a game."""
        for pupil in pupils:
            self.admit(pupil)

    def admit(self, pupil: "Pupil") -> None:
        """Give a game to a pupil who has none in this round."""
        raise NotImplementedError

    def drop(self, pupil: "Pupil") -> None:
        """See that nobody waits for a pupil who has gone."""

    def move_seat(self, pupil: "Pupil", visitor: Visitor) -> None:
        """Hand the pupil's game to another visitor."""
        raise NotImplementedError

    def games(self) -> Mapping[int, Played]:
        """Each pupil's game, by the pupil's id, in the order in which to project them."""
        raise NotImplementedError

    def note(self, pupil_id: int, game: Any) -> str:
        """A few signs to project beside a pupil who is still playing."""
        return ""

    def is_done(self) -> bool:
        """Whether the round can close by itself."""
        return False

    def close(self, moment: datetime) -> dict[int, Result]:
        """End every game as of that moment, and give each pupil's result."""
        raise NotImplementedError

    def projector(self) -> Any:
        """What the partial shows."""

    @staticmethod
    def describe(detail: Detail) -> str:
        """A result's detail in words."""
        return ""


def activities() -> dict[str, type[Activity]]:
    """The activities on offer, by their app's name."""
    return {app.label: activity_of(app.label) for app in game_apps() if app.activity_class}


def activity_of(label: str) -> type[Activity]:
    """An app's activity."""
    return cast(type[Activity], import_string(cast(Any, apps.get_app_config(label)).activity_class))


def title_of(label: str) -> str:
    """The name of an activity's game."""
    return str(apps.get_app_config(label).verbose_name)
