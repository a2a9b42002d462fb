"""How a game shows a problem: as scenes, each a board and what is said about it."""

from typing import Any, NamedTuple, Protocol


class Scene(NamedTuple):
    """A board as the game's `_board.html` draws it, and a remark. An alert tells of a mistake."""

    board: Any
    remark: str = ""
    is_alert: bool = False


class Scenes(Protocol):
    """The scenes of one problem."""

    def __init__(self, data: Any, disguise: int = 0) -> None: ...

    @property
    def task(self) -> str:
        """What is asked, in a few words."""

    @property
    def answer(self) -> str:
        """The answer, as a sheet prints it."""

    @property
    def steps(self) -> list[str]:
        """The solution, a sentence for each step."""

    def hints(self, progress: dict[str, Any]) -> list[str]:
        """The steps that a player has been given so far."""

    def playing(self, progress: dict[str, Any]) -> Scene:
        """The problem as its player has it."""

    def solution(self, step: int) -> Scene:
        """The problem after that many steps of its solution. With 0, as it is set."""


class Walk:
    """A place in a solution, which links step through."""

    def __init__(self, scenes: Scenes, step: int) -> None:
        self.length = len(scenes.steps)
        self.step = min(step, self.length)
        self.earlier, self.later = max(self.step - 1, 0), min(self.step + 1, self.length)
        self.scene = scenes.solution(self.step)


class Slide(NamedTuple):
    """A problem on the projector, so many steps into its solution."""

    heading: str
    scene: Scene
    step: int
    steps: int
    task: str


def slides_of(scenes: Scenes, heading: str) -> list[Slide]:
    """A problem as it is set, and then after each step."""
    steps = len(scenes.steps)
    return [Slide(heading, scenes.solution(n), n, steps, scenes.task) for n in range(steps + 1)]
