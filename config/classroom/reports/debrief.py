"""What a class can talk about after a round. It names nobody."""

from collections import Counter
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.classroom.models import Activity, Round


class Pick(NamedTuple):
    """A game worth discussing, and why. Pupil 0 is the whole class."""

    reason: str
    pupil_id: int


class Debrief:
    """A closed round's games. A team's counts once."""

    def __init__(self, round: Round) -> None:
        self._activity = round.activity
        self._games = [entry for entry in round.played if entry.reasoning is not None]
        self.is_grading = len(self._games) < len(round.played)
        self._first = round.played[:1]
        self._slips = Counter(kind for game in self._games for kind in sorted(set(game.slips)))

    @staticmethod
    def words(activity: Activity, slips: Counter[str], total: int) -> str:
        """The commonest slip, from how many of so many made each."""
        if not (total and activity.slips):
            return ""
        if not slips:
            return _("Nadie tuvo un despiste.")
        [(kind, count)] = slips.most_common(1)
        return str(activity.slips[kind].sentence % {"count": count, "total": total})

    @property
    def sentence(self) -> str:
        """That sentence, once every game is graded."""
        return "" if self.is_grading else self.words(self._activity, self._slips, len(self._games))

    @cached_property
    def picks(self) -> list[Pick]:
        """A few games, each once."""
        if not self._activity.slide_partial:
            return []
        if self._activity.class_slides():
            return [Pick(_("Los que más costaron"), 0)]
        found = list(self._activity.picks(self._games).items())
        if self._slips:
            [(kind, _count)] = self._slips.most_common(1)
            slipped = max(self._games, key=lambda game: game.slips.count(kind))
            found.insert(1, (_("El despiste más común"), slipped))
        reasons: dict[int, str] = {}
        for reason, entry in found or [(_("Una partida"), entry) for entry in self._first]:
            if entry.presence:
                reasons.setdefault(entry.presence.pupil_id, reason)
        return [Pick(reason, id) for id, reason in reasons.items()]
