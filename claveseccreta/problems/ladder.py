"""What they are called, and the parts that make and play them."""

from django.utils.translation import gettext_lazy as _

from claveseccreta.models import RiddleAttempt, RiddleSheet
from claveseccreta.problems import moves
from claveseccreta.problems.forms import LEVELS, LevelForm
from claveseccreta.problems.scenes import RiddleScenes
from claveseccreta.solver import riddles
from config.problems.ladders import Ladder

LADDER = Ladder(
    name="riddle",
    title=_("Acertijo"),
    plural=_("Acertijos"),
    daily_title=_("Acertijo del día"),
    pitch=_(
        "Halla la única clave que cumple todas las filas. No repite cifras ni empieza por 0. "
        "Cada fila cuenta sus aciertos (✓, cifras en su sitio) y sus coincidencias (⇄, cifras "
        "de la clave en otro sitio)."
    ),
    levels=LEVELS,
    make=riddles.make,
    form=LevelForm,
    attempts=RiddleAttempt,
    sheets=RiddleSheet,
    scenes=RiddleScenes,
    move=moves.move,
    hint=moves.hint,
    wall_stylesheets=(
        "claveseccreta/clues.css",
        "claveseccreta/board.css",
        "claveseccreta/riddles.css",
        "recreo/problems.css",
        "claveseccreta/riddle_wall.css",
    ),
)
