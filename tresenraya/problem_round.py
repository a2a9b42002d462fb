"""Problemas in a room."""

from config.classroom.problems.activity import ProblemRound
from tresenraya.forms import LevelForm
from tresenraya.models import PROBLEMS, TresAttempt
from tresenraya.sight.problems import ProblemScenes


class TresRound(ProblemRound):
    title = PROBLEMS.plural
    form_class = LevelForm
    attempts = TresAttempt
    scenes = ProblemScenes
    slide_partial = "tresenraya/_problem_slide.html"
    stylesheets = ("recreo/problems.css", "tresenraya/problem_wall.css")
