"""What a game gives a room. The room knows games in no other way."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from django.forms import Form
from django.utils.module_loading import import_string

from config.core.apps import GameConfig, game_apps
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from config.classroom.models import Pupil, Round, Score

MOST_POINTS = 10
Detail = dict[str, Any]
# The room itself reads two keys, if they are there: "skill", 0 to 99, and "slips", a list of kinds.
Reasoning = dict[str, Any]


class Played(Protocol):
    """A pupil's game of one round."""

    @property
    def is_over(self) -> bool: ...

    def get_absolute_url(self) -> str: ...


class Result(NamedTuple):
    """What a pupil made of a round. Whoever never acted has none."""

    points: int  # 0 to MOST_POINTS
    detail: Detail  # stored as JSON, for `describe`
    # False gives no score either, and says that a rival should not wait for them next time.
    was_there: bool | None = None


class SlipWords(NamedTuple):
    """One kind of slip, as a label and as a sentence with `%(count)d` and `%(total)d`."""

    label: "StrOrPromise"
    sentence: "StrOrPromise"  # from `ngettext_lazy(…, "count")`


class Activity:
    """One round of one game. Whatever here changes anything runs under the room's lock.

    It sees one pupil for each device, and needs to know nothing of teams.
    """

    # Its name, if that is not its app's.
    title: "StrOrPromise" = ""
    # Its options. Every field needs a default, and its cleaned data is stored as JSON.
    form_class: type[Form] = Form
    # How a result becomes points, in a sentence.
    rule: "StrOrPromise" = ""
    # The projector's part for this game, which gets `projector()` as `part`.
    partial: str = ""
    # In a game for two, what to call the rival of a pupil who plays alone.
    stand_in: "StrOrPromise" = ""
    # What `figures` mean, in a line, and the kinds of slip that `grade` can find.
    legend: "StrOrPromise" = ""
    slips: Mapping[str, SlipWords] = {}
    # Draws one of `slides()`, which it gets as `slide`. Without it, there is no Comentar.
    slide_partial: str = ""
    # The static files that style both partials.
    stylesheets: Sequence[str] = ()

    round: "Round"  # set for one that is being played

    def __init__(self, app: GameConfig) -> None:
        self.app = app
        self.plan: Any = None  # for `start`, what `plan_for` gave

    @classmethod
    def prepare(cls) -> None:
        """Load anything slow that `start` needs, before the room is locked."""

    def plan_for(self, options: Mapping[str, Any]) -> Any:
        """Make anything slow that this one round needs, also before the room is locked."""

    def start(self, pupils: Sequence["Pupil"]) -> None:
        """Give each pupil a game."""
        for pupil in pupils:
            self.admit(pupil)

    def admit(self, pupil: "Pupil") -> None:
        """Give a game to a pupil who has none in this round."""
        raise NotImplementedError

    def drop(self, pupil: "Pupil") -> None:
        """See that nobody waits for a pupil who has left."""

    def move_seat(self, pupil: "Pupil", visitor: Visitor) -> None:
        """Hand the pupil's game to another visitor."""
        raise NotImplementedError

    def games(self) -> Mapping[int, Played]:
        """Each pupil's game, by the pupil's id, in the order in which to project them."""
        raise NotImplementedError

    def game_of(self, pupil: "Pupil") -> Played | None:
        """One pupil's game. Every pupil's page asks, so it is worth a query of its own."""
        return self.games().get(pupil.pk)

    def note(self, pupil_id: int, game: Any) -> str:
        """A few signs to project beside a pupil who is still playing."""
        return ""

    def is_done(self) -> bool:
        """Whether the round can close by itself."""
        return False

    def close(self, moment: datetime) -> dict[int, Result]:
        """End every game as of that moment, and give the result of each pupil who acted."""
        raise NotImplementedError

    def projector(self) -> Any:
        """What the partial shows."""

    @staticmethod
    def describe(detail: Detail) -> str:
        """A result's detail in words."""
        return ""

    def grade(self, pupil_id: int, game: Any) -> Reasoning:
        """How a pupil reasoned. It runs once, after the round, and should use `think`."""
        return {}

    @staticmethod
    def figures(detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        """The numbers that the host's table and spreadsheet show, by their labels."""
        return {}

    def slides(self, game: Any) -> Sequence[Any]:
        """A finished game for discussion: its beginning, and then each step."""
        return []

    def picks(self, scores: Sequence["Score"]) -> dict[str, "Score"]:
        """Further games worth discussing, among these graded ones, by the reason."""
        return {}


def _paths() -> dict[str, tuple[GameConfig, str]]:
    """Each activity's app and class, by its name. An app's first has the app's own."""
    paths = {app.label: (app, app.activity_class) for app in game_apps() if app.activity_class}
    return paths | {
        name: (a, path) for a in game_apps() for name, path in a.more_activities.items()
    }


def activities() -> dict[str, Activity]:
    """The activities on offer, by name."""
    return {name: import_string(path)(app) for name, (app, path) in _paths().items()}


def activity_of(label: str) -> Activity:
    """The activity with a name."""
    app, path = _paths()[label]
    return cast(Activity, import_string(path)(app))


def app_of(label: str) -> GameConfig:
    """The app that offers an activity."""
    return _paths()[label][0]


def title_of(label: str) -> str:
    """What an activity is called."""
    return str(activity_of(label).title or app_of(label).verbose_name)
