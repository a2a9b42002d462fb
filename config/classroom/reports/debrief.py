"""What a class can talk about after a round. It names nobody."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from config.classroom.models import Round


class Pick(NamedTuple):
    """A game worth discussing, and why."""

    reason: str
    pupil_id: int


class Debrief:
    """A closed round's games. A team's counts once."""

    def __init__(self, round: Round) -> None:
        self._activity = round.activity
        self._games = [score for score in round.own_scores if score.reasoning is not None]
        self.is_grading = len(self._games) < len(round.own_scores)
        self._first = round.own_scores[:1]
        slips = Counter(kind for game in self._games for kind in sorted(set(game.slips)))
        self._slip, self._count = slips.most_common(1)[0] if slips else ("", 0)

    @property
    def sentence(self) -> str:
        """The commonest slip, once every game is graded."""
        if self.is_grading or not (self._games and self._activity.slips):
            return ""
        if not self._slip:
            return _("Nadie tuvo un despiste.")
        counts = {"count": self._count, "total": len(self._games)}
        return str(self._activity.slips[self._slip].sentence % counts)

    @cached_property
    def picks(self) -> list[Pick]:
        """A few games, each once."""
        if not self._activity.slide_partial:
            return []
        found = list(self._activity.picks(self._games).items())
        if self._slip:
            slipped = max(self._games, key=lambda game: game.slips.count(self._slip))
            found.insert(1, (_("El despiste más común"), slipped))
        reasons: dict[int, str] = {}
        for reason, score in found:
            reasons.setdefault(score.pupil_id, reason)
        picks = [Pick(reason, id) for id, reason in reasons.items()]
        return picks or [Pick(_("Una partida"), score.pupil_id) for score in self._first]
