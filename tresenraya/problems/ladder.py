"""What they are called, and the parts that make and play them."""

from django.utils.translation import gettext_lazy as _

from config.problems.ladders import Ladder
from tresenraya.machine import problems
from tresenraya.models import TresAttempt, TresSheet
from tresenraya.problems import moves
from tresenraya.problems.forms import LevelForm
from tresenraya.problems.scenes import ProblemScenes

LADDER = Ladder(
    name="problem",
    title=_("Problema"),
    plural=_("Problemas"),
    daily_title=_("Problema del día"),
    pitch=_(
        "Halla la única jugada que gana a tiempo, responda lo que responda tu rival. "
        "La raya es de tres fichas en 3×3, y de cuatro en 5×5."
    ),
    levels={
        1: _("3×3, gana en 2"),
        2: _("3×3, gana en 3"),
        3: _("5×5, gana en 2"),
        4: _("5×5, gana en 3"),
    },
    make=problems.make,
    form=LevelForm,
    attempts=TresAttempt,
    sheets=TresSheet,
    scenes=ProblemScenes,
    move=moves.move,
    hint=moves.hint,
    wall_stylesheets=("recreo/problems.css", "tresenraya/problem_wall.css"),
)
