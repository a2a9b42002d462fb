"""A round: dealing its entries, and scoring them."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter

from django.db import models, transaction
from django.db.models import F, Q
from django.dispatch import Signal
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from config.classroom.models.activities import Activity, activity_of
from config.classroom.models.entries import Entry
from config.classroom.models.lessons import Lesson, Presence
from config.core.visitors import Visitor

# Sent, with the `room_id`, once a round's points are committed.
round_closed = Signal()

# Each pupil who holds a device, with those who share it.
Teams = dict[Presence, list[Presence]]


class Round(models.Model):
    """One game, played by the whole room at once."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="rounds", db_index=False, verbose_name=_("sala")
    )
    lesson = models.ForeignKey(
        Lesson, models.CASCADE, related_name="rounds", verbose_name=_("clase")
    )
    number = models.PositiveIntegerField(_("número"))
    game = models.CharField(_("juego"), max_length=100)
    options = models.JSONField(_("opciones"), default=dict)
    started_at = models.DateTimeField(_("comienzo"), default=timezone.now)
    deadline = models.DateTimeField(_("hora límite"), null=True)
    closed_at = models.DateTimeField(_("fin"), null=True)
    is_void = models.BooleanField(_("anulada"), default=False)

    class Meta:
        verbose_name = _("ronda")
        verbose_name_plural = _("rondas")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(name="classroom_rounds_in_order", fields=["room", "number"]),
            models.UniqueConstraint(
                name="classroom_one_open_round", fields=["room"], condition=Q(closed_at=None)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.activity.title}"

    @cached_property
    def activity(self) -> Activity:
        """Its game's side of it."""
        return self.played_as(activity_of(self.game))

    @cached_property
    def played(self) -> list[Entry]:
        """The entry of each device that played, as far as its points stand."""
        entries = self.entries.devices().scored().select_related("presence")
        return list(entries.order_by("presence__pupil"))

    def played_as(self, activity: Activity) -> Activity:
        """Make an activity this round's."""
        self.activity, activity.round = activity, self
        return activity

    def start(self, teams: Teams) -> None:
        """Give each device a game."""
        self._enter(teams, self.activity.start)

    def admit(self, seat: Presence, team: list[Presence], others: Collection[Visitor] = ()) -> None:
        """Bring in a pupil who has just sat down. `others` are their device's other players."""
        device = [seat.visitor, *others]
        found = self.entries.filter(
            Q(presence=seat) | Q(visitor__in=device) | Q(former_visitor__in=device)
        )
        own = next((entry for entry in found if entry.presence_id == seat.pk), None)
        if any(one != own and (one.has_begun or one.visitor == seat.visitor) for one in found):
            return  # the device has had its game, under another name
        if own and own.visitor not in (None, seat.visitor):
            own.former_visitor = own.visitor if own.has_begun else None
            own.visitor = seat.visitor
            own.save(update_fields=["visitor", "former_visitor"])
            self.activity.hand_over(own)
        elif not (own or self.closed_at):
            partners = [one for one in team if not self.entries.filter(presence=one).exists()]
            self._enter({seat: partners}, self.activity.deal)

    def team_up(self, partner: Presence) -> None:
        """Count a new partner in, unless they have a game already or the team's is over."""
        if lead := self.entries.filter(visitor=partner.visitor, is_over=False).first():
            self.entries.get_or_create(presence=partner, defaults={"lead": lead})

    def _enter(
        self, teams: Teams, deal: Callable[[Sequence[Entry]], Sequence[models.Model]]
    ) -> None:
        """Store an entry for each pupil, and the games that they are dealt."""
        leads = {seat: Entry(round=self, presence=seat, visitor=seat.visitor) for seat in teams}
        games = deal(list(leads.values()))
        Entry.objects.bulk_create(leads.values())
        partners = [
            Entry(round=self, presence=partner, lead=leads[seat])
            for seat, team in teams.items()
            for partner in team
        ]
        for model, rows in groupby([*partners, *games], attrgetter("__class__")):
            model._default_manager.bulk_create(rows)

    def close(self, moment: datetime) -> None:
        """End its games, and score those who played, with their partners."""
        self.closed_at = min(moment, self.deadline or moment)
        self.save(update_fields=["closed_at"])
        results, entries = self.activity.close(self.closed_at), list(self.entries.all())
        for entry in entries:
            entry.points, entry.detail = results.get(entry.lead_id or entry.pk) or (None, {})
        # One upsert, where `bulk_update` would build a CASE with a branch for each pupil.
        Entry.objects.bulk_create(
            entries, update_conflicts=True, unique_fields=["id"], update_fields=["points", "detail"]
        )
        idle = [id for id, result in results.items() if not result]
        missed = Presence.objects.filter(entries__in=idle, missed_round__lte=F("seen_round"))
        missed.update(missed_round=self.number)
        transaction.on_commit(lambda: round_closed.send(Round, room_id=self.room_id))
