"""The one rule by which a player climbs any ladder. It knows nothing of games or of storage."""

from typing import NamedTuple

SOLVES_TO_CLIMB = 3


class Standing(NamedTuple):
    """Where a player stands, and how many they have solved unaided there in a row."""

    rung: int = 1
    streak: int = 0
    has_missed: bool = False

    @property
    def needed(self) -> int:
        """How many unaided solves in a row the next rung takes: one, until the first miss."""
        return SOLVES_TO_CLIMB if self.has_missed else 1

    def after(self, rung: int, is_unaided: bool, top: int) -> "Standing":
        """The standing after a problem of any rung. A miss is any problem not solved unaided.

        Solving an easier one proves nothing, and missing a harder one costs nothing.
        """
        if not is_unaided:
            return self if rung > self.rung else Standing(max(self.rung - 1, 1), 0, True)
        if rung < self.rung:
            return self
        streak = self.streak + 1 if rung == self.rung else 1
        if streak >= self.needed and rung < top:
            return Standing(rung + 1, 0, self.has_missed)
        return Standing(rung, streak, self.has_missed)
