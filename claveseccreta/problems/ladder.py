"""What they are called, and the parts that make and play them."""

from django.utils.translation import gettext_lazy as _

from claveseccreta.models import RiddleAttempt, RiddleSheet
from claveseccreta.problems import moves
from claveseccreta.problems.mistakes import MISTAKES
from claveseccreta.problems.scenes import RiddleScenes
from claveseccreta.problems.skills import SKILLS
from claveseccreta.solver import riddles
from config.problems.ladders import Ladder, Rung

# What each level is called, and what it teaches.
_IDEAS = {
    6: (_("El verde se queda"), _("La cifra verde se queda en su sitio, y la roja no está.")),
    7: (_("El amarillo se mueve"), _("La cifra amarilla sí está, pero va en otro sitio.")),
    8: (_("El sitio que queda"), _("Con tres cifras, busca el sitio que le queda a cada una.")),
    9: (_("Junta dos filas"), _("Ahora hay dos filas, y cada una cuenta una parte.")),
    10: (_("Sigue al amarillo"), _("Con cuatro cifras, mira dónde no puede ir cada amarilla.")),
    11: (_("Cuántas, no cuáles"), _("Sin colores: ✓ y ⇄ dicen cuántas cifras hay, no cuáles.")),
    12: (_("De fila en fila"), _("Lo que aprendes en una fila te sirve en otra.")),
    1: (_("Tacha las que sobran"), _("Ya vale cualquier cifra: tacha las que no están.")),
    2: (_("Compara dos filas"), _("Si dos filas se parecen, mira qué cambia de una a otra.")),
    3: (_("Encadena comparaciones"), _("Con cuatro cifras, una comparación lleva a la siguiente.")),
    13: (_("Supón y comprueba"), _("Si te atascas, supón algo y mira si falla alguna fila.")),
    4: (_("Supón otra vez"), _("Una suposición no basta: cada una abre paso a otra.")),
    14: (_("Una clave más larga"), _("Con cinco cifras, usa las notas para no perderte.")),
    5: (_("Elige qué suponer"), _("Hacen falta muchas suposiciones: busca las que fallan pronto.")),
}

LADDER = Ladder(
    name="riddle",
    title=_("Acertijo"),
    plural=_("Acertijos"),
    daily_title=_("Acertijo del día"),
    pitch=_(
        "Halla la única clave que cumple todas las filas. No repite cifras ni empieza por 0. "
        "✓ es una cifra en su sitio, ⇄ una que va en otro sitio y ✕ una que no está. "
        "Un número junto a ✓ o ⇄ dice cuántas hay así en esa fila."
    ),
    rungs=[Rung(level, *_IDEAS[level]) for level in riddles.RUNGS],
    make=riddles.make,
    likeness=lambda data: riddles.Riddle.load(data).likeness,
    mistakes=MISTAKES,
    skills=SKILLS,
    attempts=RiddleAttempt,
    sheets=RiddleSheet,
    scenes=RiddleScenes,
    move=moves.move,
    hint=moves.hint,
    wall_stylesheets=(
        "claveseccreta/clues.css",
        "claveseccreta/board.css",
        "claveseccreta/riddles.css",
        "claveseccreta/worked.css",
        "recreo/problems.css",
        "claveseccreta/riddle_wall.css",
    ),
)
