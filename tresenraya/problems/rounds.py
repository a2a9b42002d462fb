"""Problemas in a room."""

from config.problems.rounds import ProblemRound
from tresenraya.forms import LevelForm
from tresenraya.models import PROBLEMS, TresAttempt
from tresenraya.problems.scenes import ProblemScenes


class TresRound(ProblemRound):
    title = PROBLEMS.plural
    form_class = LevelForm
    attempts = TresAttempt
    scenes = ProblemScenes
    slide_partial = "tresenraya/problems/_slide.html"
    stylesheets = ("recreo/problems.css", "tresenraya/problem_wall.css")
