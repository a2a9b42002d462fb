"""A standing as a picture, which a child who cannot read can follow."""

from config.problems.climbing import SOLVES_TO_CLIMB, Standing
from config.problems.ladders import Ladder


class Stairs:
    """A step for each rung, the player on theirs, and a star for each solve towards the next."""

    def __init__(self, ladder: Ladder, standing: Standing, *, has_climbed: bool = False) -> None:
        self.rung, self.top = ladder.rung(standing.rung), len(ladder.rungs)
        self.streak, self.left = standing.streak, standing.needed - standing.streak
        self.is_top = standing.rung == self.top
        self.next = None if self.is_top else ladder.rung(standing.rung + 1)
        stars = SOLVES_TO_CLIMB if self.is_top else standing.needed
        self.stars = [has_climbed or star < standing.streak for star in range(stars)]
        # In the drawing, a step is 10 wide and 2 higher than the last, under 14 of headroom.
        self.width, self.height = 10 * self.top, 2 * self.top + 14
        self.steps = [
            (10 * index, self.height - 2 * (index + 1), 2 * (index + 1), index < standing.rung)
            for index in range(self.top)
        ]
        self.x, self.y = self.steps[standing.rung - 1][:2]
