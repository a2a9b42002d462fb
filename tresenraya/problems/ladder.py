"""What they are called, and the parts that make and play them."""

from django.utils.translation import gettext_lazy as _

from config.problems.ladders import Ladder, Rung
from tresenraya.machine import problems
from tresenraya.models import TresAttempt, TresSheet
from tresenraya.problems import moves
from tresenraya.problems.mistakes import MISTAKES
from tresenraya.problems.scenes import ProblemScenes
from tresenraya.problems.skills import SKILLS

# The name of each level's idea, and what it teaches.
_IDEAS = {
    5: (_("Haz tu raya"), _("Pon la ficha que le falta a tu raya.")),
    6: (_("Tapa su raya"), _("A tu rival le falta una ficha: no le dejes ponerla.")),
    7: (_("Gana antes de tapar"), _("Si puedes hacer raya, no hace falta tapar.")),
    8: (_("Raya de cuatro"), _("El tablero crece, y la raya es de cuatro fichas.")),
    9: (_("Descubre el peligro"), _("Busca por todo el tablero dónde haría raya tu rival.")),
    1: (_("Doble amenaza"), _("Amenaza con dos rayas a la vez: solo podrá tapar una.")),
    10: (_("Desarma su trampa"), _("Ocupa la casilla en la que tu rival haría doble amenaza.")),
    3: (_("Trampa escondida"), _("Encuentra tu doble amenaza entre muchas fichas.")),
    11: (_("Obliga a tapar"), _("Haz que tu rival tape donde tú quieres, y luego amenaza doble.")),
    12: (_("Elige tu amenaza"), _("Puedes amenazar de varias formas, pero solo una gana.")),
    4: (_("Traza un plan"), _("Con mucho sitio libre, piensa tus tres jugadas antes de empezar.")),
}

LADDER = Ladder(
    name="problem",
    title=_("Problema"),
    plural=_("Problemas"),
    daily_title=_("Problema del día"),
    pitch=_(
        "Halla la única jugada buena, responda lo que responda tu rival. "
        "La raya es de tres fichas en 3×3, y de cuatro en los tableros más grandes."
    ),
    rungs=[Rung(level, *_IDEAS[level]) for level in problems.RUNGS],
    counts_as=problems.COUNTS_AS,
    mistakes=MISTAKES,
    make=problems.make,
    skills=SKILLS,
    attempts=TresAttempt,
    sheets=TresSheet,
    scenes=ProblemScenes,
    move=moves.move,
    hint=moves.hint,
    wall_stylesheets=("recreo/problems.css", "tresenraya/problem_wall.css"),
)
