"""What a player has been told of a riddle, and what to tell them next."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from claveseccreta.solver.riddles.explaining import still_needed
from claveseccreta.solver.riddles.facts import Fact
from claveseccreta.solver.riddles.moments import moments_of
from claveseccreta.solver.riddles.riddle import Riddle


class Progress(NamedTuple):
    """The steps shown so far, by index, and at most one thing more that was said last."""

    shown: Sequence[int] = ()
    pointed: int | None = None  # a step, of which only the rows were told
    explained: int | None = None
    bad_note: str = ""  # a digit
    answer: str = ""
    is_all_told: bool = False
    unfolded: int = 0  # how many moments of the pointed step, a supposition, were told as well


def next_hint(riddle: Riddle, progress: Progress, notes: Collection[Fact]) -> Progress:
    """A wrong note first. Then the first step that is lacking: its rows, then moment by moment."""
    shown = progress.shown
    if wrong := [note.digit for note in notes if not note.is_true_of(riddle.key)]:
        return Progress(shown, bad_note=min(wrong))
    told = [fact for index in shown for fact in riddle.steps[index].gives]
    if not (needed := still_needed(riddle.steps, [*notes, *told])):
        return Progress(shown, is_all_told=True)
    index = needed[0]
    step, is_pointed = riddle.steps[index], index == progress.pointed
    # Colours say outright what they mean, so pointing at them would tell nothing.
    if step.rows and not (is_pointed or riddle.is_in_colors):
        return Progress(shown, pointed=index)
    unfolded = progress.unfolded + 1 if is_pointed else 1
    if unfolded < len(moments_of(step)):
        return Progress(shown, pointed=index, unfolded=unfolded)
    return Progress([*shown, index], explained=index)
