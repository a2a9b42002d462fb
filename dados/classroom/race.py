"""The race of sums in a room: the whole class runs on the same rolls."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from random import SystemRandom
from typing import Any
from uuid import uuid4

from django.db.models import F, Model
from django.template.defaultfilters import floatformat
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from config.classroom.models import Activity, Detail, Entry, Onward, Reasoning, Result
from config.classroom.models.activities import MOST_POINTS
from config.core.apps import GameConfig
from config.core.models import Outcome
from dados import solver
from dados.forms import HeatForm
from dados.models import Heat, Player, Table
from dados.presenters.heats import Wall
from dados.solver import running


class ClassRace(Activity):
    model = Table
    form_class = HeatForm
    rule = gettext_lazy(
        "La colocación que menos tiradas tarda de media da 10 puntos; otra, en proporción a su "
        "rapidez. La suerte no cuenta."
    )
    ends_by_itself = False  # once all have placed, the dice are still to be rolled
    labels = {"speed": gettext_lazy("Rapidez")}
    legend = gettext_lazy("Carrera de sumas: la rapidez de la mejor colocación es 100.")
    partial = "dados/race/_projector.html"
    stylesheets = (
        "dados/faces.css",
        "dados/dados.css",
        "dados/counters.css",
        "dados/race_wall.css",
    )

    def __init__(self, app: GameConfig) -> None:
        super().__init__(app)
        self.title = gettext_lazy("Carrera de sumas")

    @cached_property
    def heat(self) -> Heat:
        """The round's dice and rolls."""
        return Heat.objects.get(round=self.round)

    def start(self, entries: Sequence[Entry]) -> list[Model]:
        pair = solver.ORDINARY_PAIR
        if self.round.options["dice"] == "other":
            earlier = Heat.objects.filter(round__room=self.round.room_id).order_by("pk")
            used = list(map(solver.as_dice, earlier.values_list("pair", flat=True)))
            pair = solver.next_pair(used, SystemRandom())
        self.heat = Heat(round=self.round, pair=pair)
        return [self.heat, *self.deal(entries)]

    def deal(self, entries: Sequence[Entry]) -> list[Model]:
        """The tables are nobody's to delete, and their players' names stay in the register."""
        terms = {"dice": 2, "target": 1, "pair": self.heat.pair, "creator_visitor": uuid4()}
        tables, players = [], []
        for entry in entries:
            tables.append(table := Table(entry=entry, **terms))
            players.append(Player(table=table, seat=1, visitor=entry.device))
            entry.url = table.get_absolute_url()
        return [*tables, *players]

    def report(self, entry: Entry, game: Any) -> None:
        """Placing is all that a pupil does, and it never ends the round."""
        Entry.objects.filter(pk=entry.pk).update(has_begun=True, is_over=True)

    def hand_over(self, entry: Entry) -> None:
        self.games().filter(entry=entry).update(version=F("version") + 1)
        Player.objects.filter(table__entry=entry).update(visitor=entry.device)

    def close(self, moment: datetime) -> dict[int, Result]:
        """A race that is cut short is rolled to its end, so that everyone has their review."""
        self.heat.run(to_the_end=True)
        self.end_games(self.games(), Outcome.FINISHED)
        return {id: self._result(placing) for id, placing in self.heat.placings.items()}

    def _result(self, placing: solver.Placing) -> Result:
        """What a placing is worth, whatever was rolled."""
        dice = self.heat.dice
        detail = {
            "placing": placing,
            "expected": float(solver.expected_rolls(dice, placing)),
            "speed": running.merit(dice, placing, 100),
        }
        return Result(running.merit(dice, placing, MOST_POINTS), detail)

    def projector(self) -> Wall:
        return Wall(self.heat, is_over=bool(self.round.closed_at))

    def onward(self) -> Onward:
        """Siguiente is the wall's own button: it rolls once, and asks before leaving anyone out."""
        caution = _("Quien no haya colocado sus fichas se quedará sin correr y sin puntos.")
        return Onward(
            partial(Heat.roll, to_the_end=False),
            _("Están jugando. Siguiente lanza los dados."),
            caution if self.projector().missing else "",
        )

    def describe(self, detail: Detail) -> str:
        return _("Fichas en %(sums)s, con %(mean)s tiradas de media") % {
            "sums": ", ".join(map(str, detail["placing"])),
            "mean": floatformat(detail["expected"], 2),
        }

    def figures(self, detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        return {"speed": detail["speed"]}
