"""A round, and the scores that it leaves."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from functools import cached_property

from django.db import models, transaction
from django.db.models import F, Q
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.activities import MOST_POINTS, Activity, activity_of, title_of
from config.classroom.models.pupils import Pupil

# Sent, with the `room_id`, once a round's scores are committed.
round_closed = Signal()


def span_of(day: date) -> tuple[datetime, datetime]:
    """The first and last instants of a lesson, which is a day in the site's time zone."""
    start, end = (
        timezone.make_aware(datetime.combine(one, time())) for one in (day, day + timedelta(days=1))
    )
    return start, end - timedelta.resolution


class Round(models.Model):
    """One game, played by the whole room at once."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="rounds", db_index=False, verbose_name=_("sala")
    )
    number = models.PositiveIntegerField(_("número"))
    game = models.CharField(_("juego"), max_length=100)
    options = models.JSONField(_("opciones"), default=dict)
    started_at = models.DateTimeField(_("comienzo"), default=timezone.now)
    deadline = models.DateTimeField(_("hora límite"), null=True)
    closed_at = models.DateTimeField(_("fin"), null=True)
    is_void = models.BooleanField(_("anulada"), default=False)
    # Whose device each partner shared, and who was in the room as it closed, all by pupils' ids.
    teams = models.JSONField(_("equipos"), default=dict)
    present = models.JSONField(_("presentes"), default=list)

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
        return f"{self.number}. {self.title}"

    @property
    def title(self) -> str:
        """The name of its game."""
        return title_of(self.game)

    @cached_property
    def activity(self) -> Activity:
        """Its game's side of it."""
        activity = activity_of(self.game)
        activity.round = self
        return activity

    @property
    def day(self) -> date:
        """The day of its lesson."""
        return timezone.localdate(self.started_at)

    @cached_property
    def own_scores(self) -> list["Score"]:
        """One score for each device that played, whose pupil is in the room."""
        scores = self.scores.filter(pupil__removed=False).order_by("pupil_id")
        return [score for score in scores if score.player_id == score.pupil_id]

    def admit(self, pupil: Pupil) -> None:
        """Give a game to a pupil who has none, unless their team is playing it for them."""
        if lead := self.teams.get(str(pupil.pk)):
            if Pupil.objects.get(pk=lead).is_in:
                return
            del self.teams[str(pupil.pk)]
            self.save(update_fields=["teams"])
        if not self.activity.game_of(pupil):
            self.activity.admit(pupil)

    def team_up(self, partner: Pupil, lead: Pupil) -> None:
        """Count a new partner in, unless they had a game of their own or the team's is over."""
        game = self.activity.game_of(lead)
        if game and not (game.is_over or self.activity.game_of(partner)):
            self.teams.setdefault(str(partner.pk), lead.pk)
            self.save(update_fields=["teams"])

    def close(self, present: Iterable[int]) -> None:
        """End its games, and score those who played, with their partners."""
        now = timezone.now()
        self.closed_at = min(now, self.deadline or now)
        results = self.activity.close(self.closed_at)
        played = {id: result for id, result in results.items() if result.was_there is not False}
        leads = {int(partner): lead for partner, lead in self.teams.items() if lead in played}
        leads |= {lead: lead for lead in leads.values()}
        played |= {id: played[lead] for id, lead in leads.items()}
        Score.objects.bulk_create(
            Score(round=self, pupil_id=id, lead_id=leads.get(id), points=points, detail=detail)
            for id, (points, detail, _was_there) in played.items()
        )
        self.present = sorted({*present, *played})
        self.save(update_fields=["closed_at", "present"])
        missed = Pupil.objects.filter(pk__in=results.keys() - played.keys())
        missed.filter(missed_round__lte=F("seen_round")).update(missed_round=self.number)
        transaction.on_commit(lambda: round_closed.send(Round, room_id=self.room_id))


class Score(models.Model):
    """The points of a pupil who played a round, written once, as it closes."""

    round = models.ForeignKey(
        Round, models.CASCADE, related_name="scores", db_index=False, verbose_name=_("ronda")
    )
    pupil = models.ForeignKey(
        "Pupil", models.CASCADE, related_name="scores", verbose_name=_("alumno")
    )
    points = models.PositiveSmallIntegerField(_("puntos"))
    detail = models.JSONField(_("detalle"), default=dict)
    # In a team, the pupil whose game it was. They have it too.
    lead = models.ForeignKey(
        Pupil, models.CASCADE, null=True, related_name="+", verbose_name=_("equipo de")
    )
    # What the activity's `grade` made of the game, once it has.
    reasoning = models.JSONField(_("razonamiento"), null=True)

    class Meta:
        verbose_name = _("puntuación")
        verbose_name_plural = _("puntuaciones")
        constraints = [
            models.UniqueConstraint(name="classroom_one_score_each", fields=["round", "pupil"]),
            models.CheckConstraint(
                name="classroom_points_in_range", condition=Q(points__lte=MOST_POINTS)
            ),
        ]

    def __str__(self) -> str:
        return str(self.points)

    @property
    def player_id(self) -> int:
        """The pupil under whom the activity keeps the game."""
        return self.lead_id or self.pupil_id

    @property
    def slips(self) -> list[str]:
        """The kind of each slip that grading found."""
        return list((self.reasoning or {}).get("slips", ()))

    @property
    def description(self) -> str:
        """How the points came about."""
        return self.round.activity.describe(self.detail)
