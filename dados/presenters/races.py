"""What a viewer sees of a race of sums."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.core.names import fitted, with_names
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from dados.models import Table
from dados.presenters.lanes import FACE_DOWN, Lane, counters, tray
from dados.presenters.reviews import Review, Runner, Verdict, verdict
from dados.presenters.seating import SeatingPresenter

# What a phone has room for in a headline.
_LONGEST_SHOWN = 16


class RacePresenter(Presenter[Table]):
    """A race as one of its players, or a watcher, sees it."""

    is_race = True

    def __init__(self, table: Table, visitor: Visitor, sent: Sequence[str] = ()) -> None:
        """`sent` is a placing that was refused, and stays in the tray."""
        super().__init__(table, visitor)
        race = self._race = table.race
        self._own, mine = race.own_seats(visitor), table.seating.seats_of(visitor)
        self.seating, self.is_player = SeatingPresenter(table, visitor), bool(mine)
        names = fitted([player.name for player in table.seats.values()], _LONGEST_SHOWN)
        self._names = dict(zip(table.seats, names, strict=True))
        self._shown, self._winners = race.shown_to(visitor), [p.seat for p in race.winners]
        self.dice, self.rolls = race.dice, race.rolls
        self.faces, self.throws = self.rolls[-1] if self.rolls else ("", ""), len(self.rolls)
        self.lanes = [self._lane(seat) for seat in table.seats]
        due = [p.seat for p in race.awaited if p.seat in mine and not self.is_over]
        seat = min(due, key=lambda seat: seat not in self._own, default=0)
        self.tray = tray(race.dice, seat, sent) if seat else None
        # A guest may be about to take that seat, so its tray stays folded away.
        self.stands_in_for = self._names[seat] if seat and seat not in self._own else ""
        self.is_placing = seat in self._own
        self.is_running = not (race.awaited or self.is_over)
        self.is_decided = bool(self._winners)
        self.winner = race.winners[0].name if len(self._winners) == 1 else ""

    def _lane(self, seat: int) -> Lane:
        """A seat's counters, face down if this viewer may not see them yet."""
        hidden = FACE_DOWN if seat in self._race.placings else []
        row = counters(self._shown[seat], self.rolls) if seat in self._shown else hidden
        return Lane(seat, self._names[seat], row, seat in self._winners)

    @property
    def status(self) -> Status:
        if not self.is_over:
            return "playing" if self.is_placing or self.is_running else "waiting"
        if self._own and self._winners and not set(self._own) & set(self._winners):
            return "lost"
        return "won" if self.winner else "draw"

    @property
    def is_shared(self) -> bool:
        return self._game.is_shared or not self.is_player

    @cached_property
    def next_page(self) -> str:
        return self._game.successor_url()

    @property
    def headline(self) -> str:
        """How the race stands, in a few words."""
        if self.is_over:
            return self._ending
        if self.seating.farewell:
            return self.seating.farewell
        if self.is_running:
            return self._last_roll if self.rolls else _("Fichas colocadas. ¡A lanzar!")
        if self.tray and self.is_placing:
            if len(self._own) == 1:
                return _("¿Qué sumas saldrán? Coloca tus seis fichas")
            name = self._names[self.tray.seat]
            return with_names(_("Coloca %(name)s. ¡Que nadie mire!"), name=name)
        if self.seating.can_join:
            return _("Elige tu nombre para unirte")
        return _("Esperando las fichas de los demás…")

    @property
    def _last_roll(self) -> str:
        """What the last roll took off."""
        total = str(sum(self.rolls[-1]))
        hit = [lane for lane in self.lanes if any(c.off == self.throws for c in lane.counters)]
        if len(hit) == 1:
            words = _("Sale %(sum)s: ¡ficha fuera para %(name)s!")
            return with_names(words, sum=total, name=hit[0].name)
        words = (
            _("Sale %(sum)s: ¡%(count)d fichas fuera!") if hit else _("Sale %(sum)s: ninguna ficha")
        )
        return words % {"sum": total, "count": len(hit)}

    @property
    def _ending(self) -> str:
        """Who won, and how soon."""
        if not self._winners:
            return _("Carrera abandonada")
        if not self.winner:
            return _("¡Empate en %(count)d tiradas!") % {"count": self.throws}
        name, count = self._names[self._winners[0]], str(self.throws)
        return with_names(_("¡Gana %(name)s en %(count)s tiradas!"), name=name, count=count)

    @property
    def _runners(self) -> list[Runner]:
        """Everyone's placing. The review speaks of the viewer's own, or for a watcher of all."""
        subjects = self._own or list(self._names)
        return [
            Runner(name, self._shown[seat], seat in self._winners, seat in subjects)
            for seat, name in self._names.items()
        ]

    @property
    def verdicts(self) -> list[Verdict]:
        """How much of a decided race was skill."""
        runners = self._runners
        return [verdict(self.dice, runner, runners) for runner in runners if runner.is_subject]

    @property
    def review_url(self) -> str:
        """Where the rest of the review is. It needs thinking, for which no move waits."""
        return reverse("dados:race_review", args=[self.pk])

    def review(self) -> Review:
        """The odds of a decided race, and the reasons for them."""
        return Review(self.dice, self._runners, self.rolls)
