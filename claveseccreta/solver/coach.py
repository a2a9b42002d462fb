"""What a player can ask: how many keys remain, what to try, and how a game went."""

from dataclasses import dataclass

from claveseccreta.rules import ALLOWED_DIGITS, History, Mode, check_guess
from claveseccreta.solver.colors import ColorKeys
from claveseccreta.solver.counts import keys_with_counts
from claveseccreta.solver.search import Keys, best_guess
from claveseccreta.solver.slips import Contradiction, first_contradiction


@dataclass(frozen=True)
class Step:
    """One row of a review: the keys possible before and after it, and the solver's own choice."""

    guess: str
    before: int
    after: int
    suggestion: str
    contradiction: Contradiction | None


def count_keys(digits: int, mode: str, history: History) -> int:
    """Exactly how many secrets fit the history."""
    return len(_fitting_keys(digits, mode, history))


def suggest(digits: int, mode: str, history: History, *, last_attempt: bool = False) -> str:
    """A good next guess, always the same for a history. `ValueError` if no key fits it."""
    keys = _possible_keys(digits, mode, history)
    # With no attempt to follow, learning is worth nothing, and every possible key is as likely.
    return keys[0] if last_attempt else best_guess(keys, mode)


def review(digits: int, mode: str, history: History) -> tuple[Step, ...]:
    """A step for each row of the history. `ValueError` if no key fits it."""
    keys = [_possible_keys(digits, mode, history[:rows]) for rows in range(len(history) + 1)]
    return tuple(
        Step(
            guess=guess,
            before=len(keys[row]),
            after=len(keys[row + 1]),
            suggestion=best_guess(keys[row], mode),
            contradiction=first_contradiction(guess, mode, history[:row]),
        )
        for row, (guess, _) in enumerate(history)
    )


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
