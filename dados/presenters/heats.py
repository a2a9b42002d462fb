"""What a pupil, and the projector, show of a room's race."""

from collections import Counter
from collections.abc import Collection, Sequence

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.classroom.models import Entry
from config.classroom.screens.seat import SeatPresenter
from config.core.charts import Chart, chart
from config.core.names import with_names
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from config.course.models import Bookmark
from dados import solver
from dados.models import Heat, Table
from dados.presenters.lanes import FACE_DOWN, Lane, counters, tray
from dados.presenters.reviews import Review, Runner, Study, Verdict, study, verdict

_LEADERS = 3


def _nicknames(ids: Collection[int]) -> dict[int, str]:
    """What screens call these entries. A pupil who was put out of the room is not named."""
    kept = Entry.objects.filter(pk__in=ids, presence__pupil__removed=False)
    return dict.fromkeys(ids, "…") | dict(kept.values_list("pk", "presence__pupil__nickname"))


def _ending(heat: Heat) -> str:
    """Who won, and how soon."""
    winners, count = heat.winners, len(heat.throws)
    if not winners:
        return _("Nadie colocó sus fichas")
    if len(winners) > 1:
        words = _("¡Ganan %(winners)d a la vez en %(count)d tiradas!")
        return words % {"winners": len(winners), "count": count}
    [name] = _nicknames(winners).values()
    return with_names(_("¡Gana %(name)s en %(count)s tiradas!"), name=name, count=str(count))


def _is_run_again(heat: Heat) -> bool:
    """Whether a lesson will race on these dice again, so that the best placing could be copied."""
    mark = Bookmark.of_room(heat.round.room_id).last()
    return bool(mark and heat.dice == solver.ORDINARY_PAIR and mark.will_repeat(heat.round))


class HeatPresenter(Presenter[Table]):
    """A pupil's own counters, on the room's rolls. It shows nobody who is ahead of them."""

    def __init__(self, table: Table, visitor: Visitor, sent: Sequence[str] = ()) -> None:
        """`sent` is a placing that was refused, and stays in the tray."""
        super().__init__(table, visitor)
        entry = Entry.of(table)
        assert entry
        heat = self._heat = table.heat
        self._entry, self.is_player = entry, visitor == entry.visitor
        self.room = SeatPresenter.beside(entry, visitor)
        self.live = self.room.following(table)
        self.dice, self.rolls = heat.dice, heat.rolls
        self.faces, self.throws = self.rolls[-1] if self.rolls else ("", ""), len(self.rolls)
        placing = self._placing = table.race.placings.get(1)
        self.is_placing = self.is_player and not (placing or self.rolls or self.is_over)
        self.is_running = bool(placing) and not self.is_over
        self.is_decided = bool(placing) and self.is_over
        self.tray = tray(self.dice, 1, sent) if self.is_placing else None
        self._has_won = self.is_decided and entry.pk in heat.winners
        # A classmate's counters would be there to copy.
        row = FACE_DOWN if placing else []
        if placing and (self.is_player or self.rolls):
            row = counters(placing, self.rolls)
        self.lanes = [Lane(1, entry.nickname, row, self._has_won)]

    @property
    def status(self) -> Status:
        if self.is_over:
            return "won" if self._has_won else "lost"
        return "playing" if self.is_placing or self.rolls else "waiting"

    @cached_property
    def next_page(self) -> str:
        return self.room.next_page

    @property
    def headline(self) -> str:
        """How the race stands, in a few words."""
        if self.is_over:
            return _ending(self._heat)
        if self.is_placing:
            return _("¿Qué sumas saldrán? Coloca tus seis fichas")
        if not self.rolls:
            return _("Los dados se lanzan en la pantalla de la clase")
        if not self._placing:
            return _("La carrera ya ha empezado.")
        is_hit = any(counter.off == self.throws for counter in self.lanes[0].counters)
        words = _("Sale %(sum)s: ¡ficha fuera!") if is_hit else _("Sale %(sum)s: ninguna ficha")
        return words % {"sum": sum(self.rolls[-1])}

    @property
    def _runners(self) -> list[Runner]:
        """The pupil, and then each placing of their rivals once. Only the winners have names."""
        assert self._placing
        rivals = {id: one for id, one in self._heat.placings.items() if id != self._entry.pk}
        names = _nicknames([id for id in self._heat.winners if id in rivals])
        winning = {rivals[id]: name for id, name in names.items()}
        return [
            Runner(self._entry.nickname, self._placing, self._has_won, is_subject=True),
            *(
                Runner(winning.get(one, ""), one, one in winning, is_subject=False)
                for one in sorted(set(rivals.values()))
            ),
        ]

    @property
    def verdicts(self) -> list[Verdict]:
        """How much of the pupil's result was skill."""
        runners = self._runners
        return [verdict(self.dice, runners[0], runners)]

    @property
    def review_url(self) -> str:
        """Where the rest of the review is."""
        return reverse("dados:race_review", args=[self.pk])

    def review(self) -> Review:
        """The odds of a decided race, and the reasons for them."""
        return Review(self.dice, self._runners, self.rolls, hides_best=_is_run_again(self._heat))


class Wall:
    """The projector's part: the dice, the class's counters together, and the few who lead."""

    def __init__(self, heat: Heat, is_over: bool) -> None:
        self._heat, self.is_over = heat, is_over
        self.dice, self.rolls = heat.dice, heat.rolls
        self.faces, self.throws = self.rolls[-1] if self.rolls else ("", ""), len(self.rolls)
        # Once the dice roll, the roster has nothing left to tell.
        self.fills_wall = bool(self.rolls)
        self._left = {
            id: solver.left(placing, map(sum, self.rolls)) for id, placing in heat.placings.items()
        }

    @cached_property
    def missing(self) -> int:
        """How many whom a first roll would leave out."""
        entries = Entry.objects.filter(round=self._heat.round_id).devices().seated()
        return 0 if self.rolls else entries.filter(is_over=False).count()

    @property
    def headline(self) -> str:
        """How the race stands, in a few words."""
        if self.is_over:
            return _ending(self._heat)
        if self.rolls:
            words = _("Tirada %(count)d: sale %(sum)d")
            return words % {"count": self.throws, "sum": sum(self.rolls[-1])}
        if not self.missing:
            return _("Fichas colocadas. ¡A lanzar!")
        words = ngettext(
            "Colocad seis fichas en las sumas. Falta %d persona.",
            "Colocad seis fichas en las sumas. Faltan %d personas.",
            self.missing,
        )
        return words % self.missing

    @property
    def chart(self) -> Chart:
        """The counters that are still on each sum, on a scale that stays as they come off."""
        placed = Counter(total for placing in self._heat.placings.values() for total in placing)
        left = Counter(total for placing in self._left.values() for total in placing)
        return chart(
            _("Fichas que le quedan a la clase"),
            {total: left[total] for total in solver.ways(self.dice)},
            chosen=None if self.is_over else sum(self.rolls[-1]),
            ceiling=1 if self.is_over else max(placed.values()),
        )

    @property
    def lanes(self) -> list[Lane]:
        """Those with the fewest counters left, and no more than half of the class."""
        most = min(_LEADERS, max(len(self._left) // 2, 1))
        leaders = sorted(self._left, key=lambda id: len(self._left[id]))[:most]
        names, placings = _nicknames(leaders), self._heat.placings
        return [
            Lane(place, names[id], counters(placings[id], self.rolls), not self._left[id])
            for place, id in enumerate(leaders, 1)
        ]

    @cached_property
    def best(self) -> Study | None:
        """The best placing, to talk about once the last race on these dice is over."""
        if not self.is_over or _is_run_again(self._heat):
            return None
        return study(self.dice, solver.best_placing(self.dice))
