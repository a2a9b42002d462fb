"""What they are called, and the parts that make and play them."""

from django.utils.translation import gettext_lazy as _

from claveseccreta.models import RiddleAttempt, RiddleSheet
from claveseccreta.problems import moves
from claveseccreta.problems.scenes import RiddleScenes
from claveseccreta.solver import riddles
from config.problems.ladders import Ladder, Rung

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
    rungs=(
        Rung(1, _("Fila a fila"), _("Cada fila dice algo por sí sola.")),
        Rung(2, _("Compara filas"), _("Mira en qué se distinguen dos filas.")),
        Rung(3, _("Compara con cuatro"), _("Lo mismo, con cuatro cifras.")),
        Rung(4, _("Supón"), _("Prueba una cifra, y mira si algo falla.")),
        Rung(5, _("Supón con cinco"), _("Lo mismo, con cinco cifras.")),
    ),
    make=riddles.make,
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
