"""Acertijos in a room."""

from claveseccreta.forms import LevelForm
from claveseccreta.models import RIDDLES, RiddleAttempt
from claveseccreta.problems.scenes import RiddleScenes
from config.problems.rounds import ProblemRound


class RiddleRound(ProblemRound):
    title = RIDDLES.plural
    form_class = LevelForm
    attempts = RiddleAttempt
    scenes = RiddleScenes
    slide_partial = "claveseccreta/problems/_slide.html"
    stylesheets = (
        "claveseccreta/clues.css",
        "claveseccreta/board.css",
        "claveseccreta/riddles.css",
        "recreo/problems.css",
        "claveseccreta/riddle_wall.css",
    )
