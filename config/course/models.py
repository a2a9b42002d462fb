"""How far a class has come in a plan."""

from typing import Self
from uuid import UUID

from django.db import models
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Lesson, Round
from config.course.plans import Kind, Plan, Step, plans


class Stage(models.TextChoices):
    """What a lesson is doing with its plan."""

    WAITING = "waiting", _("entrada")
    RUNNING = "running", _("en marcha")
    STOPPED = "stopped", _("parada")


class Bookmark(models.Model):
    """A lesson's place in a plan. A room follows its latest, and changes it under its lock."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="bookmarks")
    key = models.CharField(max_length=100)
    stage = models.CharField(max_length=7, choices=Stage, default=Stage.WAITING)
    number = models.PositiveSmallIntegerField(default=1)
    slide = models.PositiveSmallIntegerField(default=0)
    # How often the step has been repeated, since a problem is another each time.
    repeats = models.PositiveIntegerField(default=0)
    # The room's latest round when the step began. Any later one is the step's own.
    after_round = models.PositiveIntegerField(default=0)
    # The pupils whose games are being discussed, kept so that late grades don't change the slides.
    discussed = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.key} {self.number}"

    @classmethod
    def of_room(cls, id: UUID) -> models.QuerySet[Self]:
        """A room's bookmarks, oldest first, in the plans that still exist."""
        found = cls.objects.filter(lesson__room=id, key__in=plans())
        return found.select_related("lesson__room")

    @property
    def room(self) -> Classroom:
        """The room that holds its lesson."""
        return self.lesson.room

    @property
    def plan(self) -> Plan:
        """The plan that it marks."""
        return plans()[self.key]

    @property
    def step(self) -> Step:
        """The step that it marks, or the last if the plan has since been shortened."""
        return self.plan.steps[: self.number][-1]

    @property
    def is_followed(self) -> bool:
        """Whether its lesson is on, and has not left the plan."""
        is_on = self.room.is_on and self.room.lesson_id == self.lesson_id
        return is_on and self.stage != Stage.STOPPED

    @property
    def is_done(self) -> bool:
        """Whether the class reached the plan's last step."""
        return self.step == self.plan.steps[-1]

    @property
    def has_played(self) -> bool:
        """Whether a round has started since the step began."""
        return self.room.round > self.after_round

    @property
    def resumes_at(self) -> Step:
        """The step to go on from another day. A discussion needs its round played again."""
        return self.plan.before(self.step) if self.step.kind == Kind.DISCUSSION else self.step

    def will_repeat(self, round: Round) -> bool:
        """Whether the plan has a round like that one still to come, or to finish."""
        is_step_done = self.has_played and not self.room.is_racing
        ahead = self.plan.steps[self.number if is_step_done else self.number - 1 :]
        return self.is_followed and any(
            step.activity == round.game and step.cleaned_options() == round.options
            for step in ahead
        )

    def round_of(self, step: Step) -> Round | None:
        """The room's latest round, if it is over, of this lesson, and as that step sets it up."""
        if not step.activity:
            return None
        latest = self.lesson.rounds.filter(number=self.room.round, game=step.activity)
        found = latest.exclude(closed_at=None).first()
        return found if found and found.options == step.cleaned_options() else None
