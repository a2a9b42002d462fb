"""Acertijos in a room."""

from claveseccreta.forms import LevelForm
from claveseccreta.models import RIDDLES, RiddleAttempt
from claveseccreta.sight.riddles import RiddleScenes
from config.classroom.problems.activity import ProblemRound


class RiddleRound(ProblemRound):
    title = RIDDLES.plural
    form_class = LevelForm
    attempts = RiddleAttempt
    scenes = RiddleScenes
    slide_partial = "claveseccreta/_riddle_slide.html"
    stylesheets = (
        "claveseccreta/clues.css",
        "claveseccreta/board.css",
        "claveseccreta/riddles.css",
        "recreo/problems.css",
        "claveseccreta/riddle_wall.css",
    )
