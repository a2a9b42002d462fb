"""One pupil's round, as the host's tables show it."""

from typing import Any, NamedTuple

from django.db.models import QuerySet

from config.classroom.models import Entry, Round

_FIELDS = ("presence__pupil", "round", "pk", "points", "detail", "reasoning", "is_team")


def stored_cells(**filters: Any) -> QuerySet[Entry, Any]:
    """For each of some entries that has points: the pupil, the round, and what `Cell.of` takes."""
    scored: QuerySet[Entry, Any] = Entry.objects.filter(**filters).exclude(points=None).with_teams()
    return scored.values_list(*_FIELDS, "is_cleared", "presence__is_present")


class Cell(NamedTuple):
    """A round that a pupil did not play has no `id`. One that the host took off has no points."""

    round: Round
    id: int | None = None
    points: int | None = None
    earned: int | None = None
    description: str = ""
    is_team: bool = False
    figures: tuple[tuple[str, int], ...] = ()
    skill: int | None = None
    slips: tuple[str, ...] | None = None  # None until it is graded

    @classmethod
    def of(cls, round: Round, stored: tuple[Any, ...] | None) -> "Cell":
        """The cell for an entry, or for none."""
        if not stored:
            return cls(round)
        id, points, detail, reasoning, is_team, is_cleared, is_present = stored
        activity, reasoning = round.activity, reasoning or {}
        if is_cleared or not is_present:
            return cls(round, id, None, points, activity.describe(detail), is_team)
        figures = tuple(activity.figures(detail, reasoning).items())
        slips = tuple(reasoning["slips"]) if "slips" in reasoning else None
        words, skill = activity.describe(detail), reasoning.get("skill")
        return cls(round, id, points, points, words, is_team, figures, skill, slips)

    @property
    def labelled(self) -> list[tuple[str, int]]:
        """Its figures, by their names."""
        return [(str(self.round.activity.labels[key]), value) for key, value in self.figures]

    @property
    def main_figures(self) -> list[tuple[str, int]]:
        """Those that the class's table has room for."""
        return [
            one for one, (key, _n) in zip(self.labelled, self.figures, strict=True) if key != "luck"
        ]

    @property
    def can_discuss(self) -> bool:
        """Whether Comentar has a game to show. Some stored rounds have points for idle pupils."""
        return bool(self.round.activity.slide_partial and (self.figures or self.points))
