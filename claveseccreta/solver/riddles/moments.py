"""A solution as a board shows it, one thing at a time. A supposition takes several moments."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from claveseccreta.solver.riddles.explaining import Step
from claveseccreta.solver.riddles.facts import Fact
from claveseccreta.solver.riddles.limits import Rule


class Stage(Enum):
    """What a moment does. All but the first are parts of a supposition, in their order."""

    DEDUCE = auto()
    SUPPOSE = auto()
    FOLLOW = auto()
    FAIL = auto()
    CONCLUDE = auto()


class Moment(NamedTuple):
    """A step that has no chain, and all that is being supposed once it has been taken."""

    stage: Stage
    step: Step
    supposed: tuple[Fact, ...] = ()


def moments_of(step: Step) -> list[Moment]:
    """A step's one moment. Or what is supposed, each consequence, the failure and the lesson."""
    if not step.chain:
        return [Moment(Stage.DEDUCE, step)]
    supposed: tuple[Fact, ...] = (step.gives[0].opposite,)
    moments = [Moment(Stage.SUPPOSE, Step(Rule.SUPPOSITION, (), (), supposed), supposed)]
    for link in step.chain:
        supposed += link.gives
        moments.append(Moment(Stage.FOLLOW if link.gives else Stage.FAIL, link, supposed))
    return [*moments, Moment(Stage.CONCLUDE, Step(Rule.SUPPOSITION, (), (), step.gives))]


def unfold(steps: Sequence[Step]) -> list[Moment]:
    """The moments of some steps, in order."""
    return [moment for step in steps for moment in moments_of(step)]
