"""What a player can ask: how many keys remain, what to try, and how a game went."""

from dataclasses import dataclass
from functools import cache, lru_cache

from claveseccreta.rules import ALLOWED_DIGITS, Clues, History, Mode, check_guess, clues_for
from claveseccreta.solver.colors import ColorKeys
from claveseccreta.solver.counts import keys_with_counts
from claveseccreta.solver.grades import BEST, Grader
from claveseccreta.solver.search import Keys, Search
from claveseccreta.solver.slips import Contradiction, first_contradiction

FEW_KEYS = 8
PROBE_SKILL = 75
# The keys over which grades are measured. An opening's are kept, so it can afford more.
GRADED_KEYS, OPENING_GRADED_KEYS = 2000, 30_000


@dataclass(frozen=True)
class Step:
    """One row of a review: the keys possible before and after it, and the solver's own choice."""

    guess: str
    before: int
    after: int
    suggestion: str
    contradiction: Contradiction | None
    skill: int = 0
    luck: int = 0
    average: float = 0  # the keys that this guess leaves on average
    keys: tuple[str, ...] = ()  # those left, if they are few
    median: int = 0  # the keys that it leaves for the middle secret, which luck ranks against

    @property
    def is_probe(self) -> bool:
        """Whether it gave up the chance to win for what it would tell, and that was worth it."""
        cannot_win = self.contradiction is not None or self.guess[0] == "0"
        return cannot_win and self.skill >= PROBE_SKILL

    @property
    def slip(self) -> Contradiction | None:
        """The clue that it overlooked to no purpose, if any."""
        return None if self.is_probe else self.contradiction


def count_keys(digits: int, mode: str, history: History) -> int:
    """Exactly how many secrets fit the history."""
    return len(_fitting_keys(digits, mode, history))


def suggest(
    digits: int, mode: str, history: History, *, last_attempt: bool = False, strict: bool = False
) -> str:
    """A good next guess, always the same for a history. `ValueError` if no key fits it."""
    # With no attempt to follow, learning is worth nothing, and every possible key is as likely.
    if last_attempt:
        return _possible_keys(digits, mode, history)[0]
    if not history:
        return _opening(digits, mode, strict)
    return Search(_possible_keys(digits, mode, history), mode).best(strict)


def review(
    digits: int, mode: str, history: History, *, attempts: int | None = None, strict: bool = False
) -> tuple[Step, ...]:
    """A step for each row of a game that allowed so many attempts. `ValueError` if no key fits."""
    _possible_keys(digits, mode, history)
    return tuple(
        _step(digits, mode, history[:rows], rows == attempts, strict)
        for rows in range(1, len(history) + 1)
    )


def solve(secret: str, mode: str, attempts: int, *, strict: bool = False) -> list[str]:
    """The solver's own guesses at a key. It is used only to give them their clues."""
    history: list[tuple[str, Clues]] = []
    guesses: list[str] = []
    while secret not in guesses and len(guesses) < attempts:
        is_last = len(guesses) == attempts - 1
        guesses.append(suggest(len(secret), mode, history, last_attempt=is_last, strict=strict))
        history.append((guesses[-1], clues_for(secret, guesses[-1], mode)))
    return guesses


def _step(digits: int, mode: str, history: History, is_last: bool, strict: bool) -> Step:
    """The review of a history's last row."""
    *earlier, (guess, clues) = history
    left = _possible_keys(digits, mode, history)
    contradiction = first_contradiction(guess, mode, earlier)
    if earlier:
        grader = Grader(_possible_keys(digits, mode, earlier), mode, GRADED_KEYS)
    else:
        grader = _opening_grader(digits, mode)
    if is_last:
        could_win = not contradiction and guess[0] != "0"
        suggestion = guess if could_win else suggest(digits, mode, earlier, last_attempt=True)
        grade = BEST * could_win
    else:
        suggestion = suggest(digits, mode, earlier, strict=strict)
        grade = grader.skill(guess, suggestion)
    has_won = tuple(clues) == clues_for(guess, guess, mode)
    few = tuple(left[rank] for rank in range(len(left))) if len(left) <= FEW_KEYS else ()
    luck, average = grader.luck(guess, clues, has_won), grader.average(guess)
    median = grader.median(guess, clues, has_won, len(left))
    return Step(
        guess, grader.count, len(left), suggestion, contradiction, grade, luck, average, few, median
    )


@cache
def _opening(digits: int, mode: str, strict: bool) -> str:
    """The first guess, which is the same in every game."""
    return Search(_possible_keys(digits, mode, []), mode).best(strict)


@lru_cache(maxsize=2)  # each takes up to 10 MB
def _opening_grader(digits: int, mode: str) -> Grader:
    """What grades a first guess."""
    return Grader(_possible_keys(digits, mode, []), mode, OPENING_GRADED_KEYS)


def _possible_keys(digits: int, mode: str, history: History) -> Keys:
    """The keys that fit the history, of which a real game always leaves one."""
    keys = _fitting_keys(digits, mode, history)
    if not keys:
        raise ValueError("No key fits these clues")
    return keys


def _fitting_keys(digits: int, mode: str, history: History) -> Keys:
    """The keys that fit the history. `ValueError` if the game or a row is malformed."""
    if digits not in ALLOWED_DIGITS[Mode(mode)]:
        raise ValueError(f"The {mode} mode has no keys of {digits} digits")
    for guess, _ in history:
        check_guess(guess, digits)
    if mode == Mode.COUNTS:
        return keys_with_counts(digits, history)
    return ColorKeys(digits, history)
