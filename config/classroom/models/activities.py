"""What a game gives a room. The room knows games in no other way."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from django.db.models import F, Model, QuerySet
from django.forms import Form
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import ngettext

from config.core.apps import GameConfig, game_apps
from config.core.models import Game, Outcome
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from config.classroom.models import Classroom, Entry, Round

MOST_POINTS = 10

Detail = dict[str, Any]
# The room itself reads two keys, if they are there: "skill", 0 to 99, and "slips", a list of kinds.
Reasoning = dict[str, Any]


class Onward(NamedTuple):
    """What Siguiente does in a round that the host leads, such as a race that she rolls for."""

    act: Callable[["Classroom", Visitor, int | None], None]
    words: str
    # What she must agree to first, if anyone would lose by it.
    caution: str


class Result(NamedTuple):
    """What a pupil made of a round. Whoever never acted has none."""

    points: int  # 0 to MOST_POINTS
    detail: Detail  # stored as JSON, for `describe`


class SlipWords(NamedTuple):
    """One kind of slip, as a label and as a sentence with `%(count)d` and `%(total)d`."""

    label: "StrOrPromise"
    sentence: "StrOrPromise"  # from `ngettext_lazy(…, "count")`


class Activity:
    """One kind of round. Whatever here changes anything runs under the room's lock.

    It sees one entry for each device, and needs to know nothing of names or teams.
    """

    # Its games. Each has a `visitor` and an `entry`, and makes its moves inside `moving`.
    model: type[Game] | None = None
    # Its options. Every field needs a default, and its cleaned data is stored as JSON.
    form_class: type[Form] = Form
    # How a result becomes points, in a sentence.
    rule: "StrOrPromise" = ""
    # Whether its rounds give points and places. Those that don't have no column in Resultados.
    is_scored = True
    # Whether a round closes once nobody is left playing, and whether each move shows on the wall.
    ends_by_itself = True
    shows_moves = True
    # The projector's part for this game, which gets `projector()` as `part`.
    partial = ""
    # In a game for two, what to call the rival of a pupil who plays alone.
    stand_in: "StrOrPromise" = ""
    # The names of its `figures`, what they mean in a line, and the slips that `grade` can find.
    labels: Mapping[str, "StrOrPromise"] = {}
    legend: "StrOrPromise" = ""
    slips: Mapping[str, SlipWords] = {}
    # Draws one of `slides()`, which it gets as `slide`. Without it, there is no Comentar.
    slide_partial = ""
    # The static files that style both partials.
    stylesheets: Sequence[str] = ()

    round: "Round"  # set once there is one

    def __init__(self, app: GameConfig) -> None:
        self.app, self.title = app, app.verbose_name

    def prepare(self, options: Mapping[str, Any]) -> None:
        """Before the room is locked, load or make anything slow that `start` needs."""

    def start(self, entries: Sequence["Entry"]) -> Sequence[Model]:
        """Set the round up, and deal to those who are here."""
        return self.deal(entries)

    def deal(self, entries: Sequence["Entry"]) -> Sequence[Model]:
        """Set each new entry's `url` and `note`, and give its game's rows, unsaved and in order."""
        raise NotImplementedError

    def games(self) -> QuerySet[Any]:
        """The round's games."""
        assert self.model
        games: QuerySet[Any] = self.model.objects.all()
        return games.filter(entry__round=self.round.pk)

    def report(self, entry: "Entry", game: Any) -> None:
        """Tell an entry how its game stands after a move."""
        entry.report(is_over=game.is_over)

    def hand_over(self, entry: "Entry") -> None:
        """Give an entry's game to the device that it now has."""
        if self.model:
            self.games().filter(entry=entry).update(visitor=entry.visitor, version=F("version") + 1)

    def drop(self, entry: "Entry") -> None:
        """See that nobody waits for a pupil who has left."""

    def awaited(self) -> QuerySet["Entry"]:
        """The entries that keep the round from closing by itself."""
        return self.round.entries.seated().filter(is_over=False)

    def resume(self, paused_at: datetime) -> None:
        """Give a pause back to any clock that its games have."""

    def end_games(self, games: QuerySet[Any], outcome: Outcome, **fields: Any) -> None:
        """End those of some games that are in progress, in one query, whatever their versions."""
        ending = {"ended_at": self.round.closed_at, "active_at": timezone.now()}
        games.filter(outcome="").update(
            outcome=outcome, version=F("version") + 1, **ending, **fields
        )

    def close(self, moment: datetime) -> Mapping[int, Result | None]:
        """End every game as of that moment, and give a result by the id of each entry that acted.

        None says that the pupil kept a rival waiting, who should not be made to again.
        """
        raise NotImplementedError

    def onward(self) -> Onward | None:
        """What a lesson's Siguiente does, if it should not just end the round."""

    def projector(self) -> Any:
        """What the partial shows."""

    def summary(self, points: Sequence[int]) -> str:
        """What the class did in the closed round, with no names, where it has no slips to tell."""
        best = points.count(MOST_POINTS)
        words = ngettext("%d logró los diez puntos.", "%d lograron los diez puntos.", best)
        return words % best if best else ""

    def describe(self, detail: Detail) -> str:
        """A result's detail in words."""
        return ""

    def grade(self, entry: "Entry") -> Reasoning:
        """How a pupil reasoned. It runs once, after the round, and should use `think`."""
        return {}

    def figures(self, detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        """The numbers that the host's pages show, by the keys of `labels`."""
        return {}

    def slides(self, entry: "Entry") -> Sequence[Any]:
        """A finished game for discussion: its beginning, and then each step."""
        return []

    def class_slides(self) -> Sequence[Any]:
        """What there is to discuss that is no one pupil's game. It takes the place of theirs."""
        return []

    def picks(self, entries: Sequence["Entry"]) -> dict[str, "Entry"]:
        """Further games worth discussing, among these graded ones, by the reason."""
        return {}


def _paths() -> dict[str, tuple[GameConfig, str]]:
    """Each activity's app and class, by its name. An app's first has the app's own."""
    apps = game_apps()
    paths = {app.label: (app, app.activity_class) for app in apps if app.activity_class}
    return paths | {name: (a, path) for a in apps for name, path in a.more_activities.items()}


def activities() -> dict[str, Activity]:
    """The activities on offer, by name."""
    return {name: import_string(path)(app) for name, (app, path) in _paths().items()}


def activity_of(name: str) -> Activity:
    """The activity with a name."""
    app, path = _paths()[name]
    return cast(Activity, import_string(path)(app))
