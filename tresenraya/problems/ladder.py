"""What they are called, and the parts that make and play them."""

from django.utils.translation import gettext_lazy as _

from config.problems.ladders import Ladder, Rung
from tresenraya.machine import problems
from tresenraya.models import TresAttempt, TresSheet
from tresenraya.problems import moves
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
    rungs=(
        Rung(1, _("3×3, gana en 2"), _("Haz dos amenazas a la vez.")),
        Rung(2, _("3×3, gana en 3"), _("Prepara dos amenazas.")),
        Rung(3, _("5×5, gana en 2"), _("Haz dos amenazas a la vez.")),
        Rung(4, _("5×5, gana en 3"), _("Prepara dos amenazas.")),
    ),
    make=problems.make,
    attempts=TresAttempt,
    sheets=TresSheet,
    scenes=ProblemScenes,
    move=moves.move,
    hint=moves.hint,
    wall_stylesheets=("recreo/problems.css", "tresenraya/problem_wall.css"),
)
