"""A pupil's part in a round: which game is theirs, how it stands, and what it was worth."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from django.db import models, transaction
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext_lazy as _

from config.classroom.models.activities import MOST_POINTS
from config.classroom.models.lessons import Presence
from config.core.models import Game
from config.core.refusals import NotYours
from config.core.visitors import Visitor

# All that a move or a pupil's page reads beside the game. Each column costs every request time.
_BESIDE_A_GAME = [
    *("visitor", "url", "note", "has_begun", "is_over"),
    *("round__number", "round__game", "round__lesson", "presence__lesson"),
    *(f"presence__{name}" for name in ("visitor", "is_present", "is_partner", "has_left")),
    *("presence__missed_round", "presence__seen_round"),
    *("presence__pupil__nickname", "presence__pupil__removed"),
    *(f"round__room__{name}" for name in ("version", "host_version", "seats_version")),
    *(f"round__room__{name}" for name in ("code", "code_expires_at", "lesson", "screen")),
    *(f"round__room__{name}" for name in ("round", "is_racing", "deadline", "paused_at")),
]


class EntryQuerySet(models.QuerySet["Entry"]):
    def beside_games(self) -> Self:
        """With as much of their rounds, rooms and pupils as playing needs."""
        return self.select_related("round__room", "presence__pupil").only(*_BESIDE_A_GAME)

    def devices(self) -> Self:
        """One for each game's player, without their partners'."""
        return self.filter(lead=None)

    def seated(self) -> Self:
        """Those whose pupil is in the room, on the device that has the game."""
        return self.filter(
            visitor=models.F("presence__visitor"),
            presence__is_present=True,
            presence__has_left=False,
            presence__pupil__removed=False,
        )

    def scored(self) -> Self:
        """Those with points that the host has let stand, of pupils who are in the register."""
        stands = Q(is_cleared=False, presence__is_present=True, presence__pupil__removed=False)
        return self.filter(stands, points__isnull=False)

    def with_teams(self) -> Any:
        """Each knowing whether it `is_team`'s."""
        has_partners = Exists(Entry.objects.filter(lead=OuterRef("pk")))
        return self.annotate(is_team=Q(lead__isnull=False) | has_partners)


class Entry(models.Model):
    """A device has one in a round, whatever names it takes, and each partner has one under it."""

    round = models.ForeignKey(
        "Round", models.CASCADE, related_name="entries", db_index=False, verbose_name=_("ronda")
    )
    # A game whose name was given back has none, until its device takes another.
    presence = models.ForeignKey(
        Presence, models.SET_NULL, null=True, related_name="entries", verbose_name=_("alumno")
    )
    lead = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="partners", verbose_name=_("equipo de")
    )
    # The device that has the game, and any that played part of it before the host moved the seat.
    visitor = models.UUIDField(null=True)
    former_visitor = models.UUIDField(null=True)
    url = models.CharField(_("partida"), max_length=100, blank=True)
    # How the game stands, so that the projector need not load it.
    note = models.CharField(_("nota"), max_length=12, blank=True)
    has_begun = models.BooleanField(_("empezada"), default=False)
    is_over = models.BooleanField(_("terminada"), default=False)
    # Written as the round closes, and only for those who acted.
    points = models.PositiveSmallIntegerField(_("puntos"), null=True)
    detail = models.JSONField(_("detalle"), default=dict)
    # What the activity's `grade` made of the game, once it has.
    reasoning = models.JSONField(_("razonamiento"), null=True)
    is_cleared = models.BooleanField(_("sin efecto"), default=False)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name = _("participación")
        verbose_name_plural = _("participaciones")
        indexes = [
            models.Index(
                name="classroom_ungraded",
                fields=["round"],
                condition=Q(reasoning__isnull=True, points__isnull=False),
            )
        ]
        constraints = [
            models.UniqueConstraint(name="classroom_one_entry_each", fields=["round", "presence"]),
            models.UniqueConstraint(
                name="classroom_one_game_a_device", fields=["round", "visitor"]
            ),
            models.CheckConstraint(
                name="classroom_entry_points_in_range", condition=Q(points__lte=MOST_POINTS)
            ),
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    @classmethod
    def of(cls, game: Any) -> "Entry | None":
        """A game's `entry`, read in one query when first asked for. Outside a room, in none."""
        if game.entry_id and not type(game).entry.is_cached(game):
            game.entry = cls.objects.beside_games().get(pk=game.entry_id)
        entry: Entry | None = game.entry
        return entry

    @property
    def device(self) -> Visitor:
        """The visitor of an entry that has a game of its own."""
        assert self.visitor
        return self.visitor

    @property
    def nickname(self) -> str:
        """What screens call its pupil."""
        return self.presence.pupil.nickname if self.presence else "…"

    @property
    def slips(self) -> list[str]:
        """The kind of each slip that grading found."""
        return list((self.reasoning or {}).get("slips", ()))

    def check_seated(self) -> None:
        """Refuse unless its pupil is in the room, on the device that has the game."""
        if not (self.presence and self.presence.is_in and self.presence.visitor == self.visitor):
            raise NotYours(_("Ya no estás en esta sala."))

    def report(self, *, is_over: bool, **shown: str) -> None:
        """After a move, note how the game stands: its `note`, and its `url` if it is another."""
        changes = {name: value for name, value in shown.items() if value != getattr(self, name)}
        if changes or not self.has_begun:
            Entry.objects.filter(pk=self.pk).update(has_begun=True, **changes)
        vars(self).update(changes, has_begun=True)
        room, has_ended = self.round.room, is_over and not self.is_over
        if (changes or has_ended) and not self.round.activity.shows_moves:
            room.tell_host()
        if has_ended:
            self.round.entries.filter(url=self.url).update(is_over=True)  # a rival's too
            self.is_over = True
            room.referee.end_if_done()


@contextmanager
def moving(game: Game, entry: Entry | None) -> Iterator[None]:
    """The transaction of any game's move. In a round, the room is locked first, and told after."""
    with transaction.atomic():
        if entry:
            entry.check_seated()
            entry.round.room.referee.accept_move(entry)
        yield
        if entry:
            entry.round.activity.report(entry, game)
