"""A room's rounds: starting one, keeping its deadline, and scoring it."""

from datetime import datetime, timedelta
from typing import Any, Self

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.activities import activities, activity_of
from config.classroom.models.moderation import Moderated
from config.classroom.models.pupils import Pupil
from config.classroom.models.rounds import Round, Score
from config.core.fields import LONGEST_NAME
from config.core.invitations import CODE_LIFETIME, new_code
from config.core.models import Outcome
from config.core.refusals import Refusal
from config.core.visitors import Visitor


class Screen(models.TextChoices):
    """What the projector shows."""

    LOBBY = "lobby", _("entrada")
    ROUND = "round", _("ronda")
    PODIUM = "podium", _("podio")


class Classroom(Moderated):
    """A room. It has an outcome between one round and the next."""

    title = models.CharField(_("nombre"), max_length=LONGEST_NAME, blank=True)
    screen = models.CharField(_("pantalla"), max_length=6, choices=Screen, default=Screen.LOBBY)
    # The latest round's number, game and deadline, kept here so that a move need not read it.
    round = models.PositiveIntegerField(_("ronda"), default=0)
    game = models.CharField(_("juego"), max_length=100, blank=True)
    deadline = models.DateTimeField(_("hora límite"), null=True)
    # Each game's latest options, which its next round takes unless the host changes them.
    choices = models.JSONField(_("opciones"), default=dict)

    class Meta(Moderated.Meta):
        verbose_name = _("sala")
        verbose_name_plural = _("salas")

    def get_absolute_url(self) -> str:
        return reverse("classroom:room", args=[self.pk])

    @classmethod
    def open(cls, visitor: Visitor, **fields: Any) -> Self:
        """An empty room."""
        return cls.objects.create(host_visitor=visitor, **fields, **new_code())

    @classmethod
    def latest_open(cls, visitor: Visitor) -> Self | None:
        return (
            cls.played_by(visitor)
            .filter(code_expires_at__gt=timezone.now())
            .order_by("active_at")
            .last()
        )

    @classmethod
    def named_visitors(cls) -> set[Visitor]:
        hosts = cls.objects.exclude(title="").values_list("host_visitor", flat=True)
        return super().named_visitors() | set(hosts)

    @classmethod
    def erase_names(cls, visitor: Visitor) -> None:
        super().erase_names(visitor)
        cls.objects.filter(host_visitor=visitor).update(title="")  # it may well be the host's

    @property
    def can_resume(self) -> bool:
        return bool(self.shown_code)

    @property
    def is_racing(self) -> bool:
        """Whether a round is under way."""
        return self.round > 0 and not self.is_over

    @property
    def is_late(self) -> bool:
        """Whether the round under way is past its deadline."""
        return bool(self.is_racing and self.deadline and self.deadline <= timezone.now())

    def latest_round(self) -> Round:
        """The round under way, or else the last."""
        return self.rounds.get(number=self.round)

    def settle(self) -> bool:
        if not self.is_late:
            return False
        with self.locked():
            if self.is_late:
                self._close()
        return True

    def reopen(self) -> None:
        """Begin another lesson, with a fresh code, if the last one's has expired."""
        if not self.shown_code:
            with self.locked():
                if not self.shown_code:
                    self.advance(
                        screen=Screen.ROUND if self.is_racing else Screen.LOBBY, **new_code()
                    )

    def start_round(
        self,
        visitor: Visitor,
        version: int | None,
        game: str = "",
        options: dict[str, Any] | None = None,
        limit: timedelta | None = None,
    ) -> None:
        """Give every pupil a game: by default the last one, with its last options."""
        self.check_host(visitor)
        game = game or self.game or next(iter(activities()))
        activity_of(game).prepare()
        options = options or self.options_for(game)
        with self.locked():
            self.expect(version)
            if self.is_racing:
                raise Refusal(_("Esta ronda aún no ha terminado."))
            if not (pupils := list(self.players())):
                raise Refusal(_("Espera a que se una alguien."))
            now = timezone.now()
            self.advance(
                round=self.round + 1,
                game=game,
                deadline=now + limit if limit else None,
                choices=self.choices | {game: options},
                outcome="",
                screen=Screen.ROUND,
                **({"code_expires_at": now + CODE_LIFETIME} if self.shown_code else new_code()),
            )
            round = self.rounds.create(
                number=self.round, game=game, options=options, deadline=self.deadline
            )
            round.activity.start(pupils)

    def options_for(self, game: str) -> dict[str, Any]:
        """A game's latest options in this room, with defaults for the rest."""
        form = activity_of(game).form_class(
            {name: str(value) for name, value in self.choices.get(game, {}).items()}
        )
        form.full_clean()
        return form.cleaned_data

    def end_round(self, visitor: Visitor, version: int | None) -> None:
        """Stop the round for everyone."""
        with self.locked():
            self.check_host(visitor)
            self.expect(version)
            if not self.is_racing:
                raise Refusal(_("No hay ninguna ronda en marcha."))
            self._close()

    def void(self, visitor: Visitor, number: int | None, is_void: bool) -> None:
        """Leave a closed round out of the totals, or count it again."""
        with self.hosting(visitor):
            if (
                not self.rounds.filter(number=number or 0)
                .exclude(closed_at=None)
                .update(is_void=is_void)
            ):
                raise Refusal(_("Esta ronda aún no ha terminado."))

    def show(self, visitor: Visitor, screen: Screen) -> None:
        """Between rounds, project the podium or the invitation."""
        with self.hosting(visitor):
            if self.is_racing:
                raise Refusal(_("Esta ronda aún no ha terminado."))
            self.advance(screen=screen if self.round else Screen.LOBBY)

    def accept_move(self, round: int | None) -> None:
        """Begin a move's transaction: lock the room before the game, and refuse a late move."""
        now = timezone.now()
        is_open = Q(round=round, outcome="") & (Q(deadline=None) | Q(deadline__gt=now))
        if not Classroom.objects.filter(is_open, pk=self.pk).update(
            pulse=F("pulse") + 1, active_at=now
        ):
            raise Refusal(_("La ronda ya ha terminado."))

    def end_round_if_done(self) -> None:
        """End the round once nobody is left playing."""
        with self.locked():
            if self.is_racing and self.latest_round().activity.is_done():
                self._close()

    def _close(self) -> None:
        """End the round's games, and store their points."""
        round, now = self.latest_round(), timezone.now()
        round.closed_at = min(now, round.deadline or now)
        round.save()
        self.advance(outcome=Outcome.FINISHED)
        results = round.activity.close(round.closed_at)
        Score.objects.bulk_create(
            Score(round=round, pupil_id=id, points=result.points, detail=result.detail)
            for id, result in results.items()
        )
        for was_there in (True, False):
            ids = [id for id, result in results.items() if result.was_there is was_there]
            self.pupils.filter(pk__in=ids).update(is_away=not was_there)

    def admit(self, pupil: Pupil) -> None:
        if self.is_racing and pupil.pk not in (activity := self.latest_round().activity).games():
            activity.admit(pupil)

    def drop(self, pupil: Pupil) -> None:
        if self.is_racing:
            self.latest_round().activity.drop(pupil)
            self.end_round_if_done()

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        for round in self.rounds.all():
            round.activity.move_seat(pupil, visitor)


def ending(outcome: Outcome, moment: datetime | None = None) -> dict[str, Any]:
    """The changes that end games in one query, whatever their versions."""
    now = timezone.now()
    return {
        "outcome": outcome,
        "ended_at": moment or now,
        "active_at": now,
        "version": F("version") + 1,
    }
