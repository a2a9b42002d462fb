"""Skill and luck, each from 0 to 99. `docs/solver.md` gives the formulas."""

from bisect import bisect_left, bisect_right

from claveseccreta.rules import Clues
from claveseccreta.solver.search import Keys, Search
from claveseccreta.solver.splits import row_number

BEST = 99


class Grader(Search):
    """Grades guesses on a larger sample than the solver's, to which its own choice was fitted."""

    def __init__(self, keys: Keys, mode: str, most: int) -> None:
        super().__init__(keys, mode, most)
        self.count, self._mode = len(keys), mode
        self._is_sampled = most < len(keys)

    def skill(self, guess: str, best: str) -> int:
        """The attempts that a guess saves, as a share of those that the solver's choice saves."""
        saved, most = (self.attempts_before - self.attempts_after(one) for one in (guess, best))
        return max(min(round(BEST * saved / most), BEST), 0)

    def luck(self, guess: str, clues: Clues, has_won: bool) -> int:
        """The share of keys that would have left more keys than this row did, and half the ties."""
        own, ranked = self._ranking(guess, clues, has_won)
        better_and_half_the_ties = (bisect_left(ranked, own) + bisect_right(ranked, own)) / 2
        return round(BEST * (len(ranked) - better_and_half_the_ties) / len(ranked))

    def median(self, guess: str, clues: Clues, has_won: bool, left: int) -> int:
        """How many keys the guess leaves for the middle secret, in the ranking of `luck`.

        From a sample it is an estimate, kept on the side of `left`, the true count, that `luck` is.
        """
        own, ranked = self._ranking(guess, clues, has_won)
        middle = ranked[len(ranked) // 2]
        if not self._is_sampled:
            return middle
        if middle == own:
            return left
        estimate = round(1 + (middle - 1) * (self.count - 1) / (len(ranked) - 1))
        return max(estimate, left + 1) if middle > own else max(min(estimate, left - 1), 1)

    def _ranking(self, guess: str, clues: Clues, has_won: bool) -> tuple[int, list[int]]:
        """The sampled keys that this row left, and those that each secret would have, in order."""
        parts, row = self._splitter.parts(guess), row_number(clues, len(guess), self._mode)
        # As one more of the sample, the real row is measured as roughly as the others are.
        parts[row] += self._is_sampled
        sizes = list(parts.values())
        wins = has_won or guess in self._could_win
        if wins:
            sizes.remove(parts[row] if has_won else 1)  # a win leaves none
        ranked = [0] * wins + [size for size in sorted(sizes) for _ in range(size)]
        return 0 if has_won else parts[row], ranked

    def average(self, guess: str) -> float:
        """How many keys the guess leaves on average."""
        sizes = self._splitter.part_sizes(guess)
        total, pairs = sum(sizes), sum(size * (size - 1) for size in sizes)
        return 1 + (self.count - 1) * pairs / (total * (total - 1) or 1)
