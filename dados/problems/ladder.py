"""What they are called, and the parts that make and play them."""

from django.utils.translation import gettext_lazy as _

from config.problems.ladders import Ladder, Rung
from dados.models import DadosAttempt, DadosSheet
from dados.problems import moves
from dados.problems.mistakes import MISTAKES
from dados.problems.scenes import ProblemScenes
from dados.problems.skills import SKILLS
from dados.solver import problems

LADDER = Ladder(
    name="dice problem",
    title=_("Problema"),
    plural=_("Problemas"),
    daily_title=_("Dados del día"),
    pitch=_("Cuenta de cuántas formas puede pasar cada cosa, y elige la única respuesta correcta."),
    rungs=(
        Rung(1, _("Elige el dado"), _("Un número sale más si está en más caras.")),
        Rung(2, _("Cuenta las caras"), _("Dos números pueden salir menos que uno solo.")),
        Rung(3, _("La tabla"), _("Dos dados pueden caer de 36 formas: una en cada casilla.")),
        Rung(4, _("La mejor suma"), _("La suma que tiene más casillas sale más veces.")),
        Rung(5, _("Más que sumas"), _("La tabla también cuenta dobles, diferencias y seises.")),
        Rung(6, _("Muchas tiradas"), _("En 360 tiradas, cada casilla sale unas 10 veces.")),
        Rung(7, _("Sin memoria"), _("Lo que ya ha salido no cambia la próxima tirada.")),
        Rung(8, _("¿Es justo?"), _("Un juego es justo si los dos tienen las mismas casillas.")),
        Rung(9, _("Otros dados"), _("Con otras caras hay que hacer otra tabla.")),
        Rung(10, _("Duelo de dados"), _("El dado con más puntos no siempre gana más veces.")),
        Rung(11, _("Sabiendo algo"), _("Saber algo de la tirada tacha casillas de la tabla.")),
    ),
    mistakes={key: mistake.belief for key, mistake in MISTAKES.items()},
    make=problems.make,
    likeness=lambda data: problems.Problem.load(data).question,
    versions=6,
    skills=SKILLS,
    attempts=DadosAttempt,
    sheets=DadosSheet,
    scenes=ProblemScenes,
    move=moves.move,
    hint=moves.hint,
    wall_stylesheets=("recreo/problems.css", "dados/faces.css", "dados/problems.css"),
)
