"""Each misconception in words: what a teacher reads of it, and what answers it."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from dados.solver import Measure, rolls
from dados.solver.problems import Misconception, Question

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Mistake(NamedTuple):
    """What a pupil who makes it believes, and what they are told."""

    belief: "StrOrPromise"
    reply: "StrOrPromise"


MISTAKES = {
    Misconception.ALL_EQUAL: Mistake(
        _("cree que todos los resultados son igual de probables"),
        _(
            "No todos los resultados son igual de probables: "
            "unos tienen más formas de salir. Cuéntalas."
        ),
    ),
    Misconception.UNORDERED: Mistake(
        _("cuenta 2 y 5, y 5 y 2, como un solo caso"),
        _(
            "%(first)d y %(second)d no es lo mismo que %(second)d y %(first)d: "
            "son dos casillas, y cuentan las dos."
        ),
    ),
    Misconception.DUE: Mistake(
        _("cree que a lo que no ha salido ya le toca"),
        _(
            "A ninguna suma «le toca»: los dados no recuerdan lo que ha salido. "
            "Solo cuentan las casillas."
        ),
    ),
    Misconception.LARGER: Mistake(
        _("cree que el número mayor es el más probable"),
        _("Un número no sale más por ser más grande. Cuenta sus formas de salir."),
    ),
    Misconception.FEW_ROLLS: Mistake(
        _("cree que unas pocas tiradas dicen cómo serán las demás"),
        _(
            "En tan pocas tiradas manda la suerte, y las demás no tienen por qué parecerse. "
            "Cuenta las casillas."
        ),
    ),
    Misconception.SMALLER: Mistake(
        _("cree que los números grandes cuestan más de sacar"),
        _("Un número no sale más por ser más pequeño. Cuenta sus formas de salir."),
    ),
    Misconception.JUST_LUCK: Mistake(
        _("cree que, si es cosa de suerte, es mitad y mitad"),
        _("Que sea cosa de suerte no lo deja en mitad y mitad: depende de cuántas casillas haya."),
    ),
    Misconception.ONE_WAY: Mistake(
        _("deja de buscar al encontrar una forma"),
        _("Hay más formas de sacarlo: búscalas por toda la tabla."),
    ),
    Misconception.ANY_ADDENDS: Mistake(
        _("cuenta sumas con números que el dado no tiene"),
        _("No vale cualquier pareja de números: un dado solo llega hasta el 6."),
    ),
    Misconception.DOUBLES_TWICE: Mistake(
        _("cuenta dos veces los dobles"),
        _("%(double)d y %(double)d es una sola casilla: un doble no se cuenta dos veces."),
    ),
    Misconception.NO_DOUBLES: Mistake(
        _("se olvida de los dobles"),
        _("Los dos dados pueden sacar lo mismo: %(double)d y %(double)d también cuenta."),
    ),
    Misconception.ONE_DIE: Mistake(
        _("mira solo uno de los dos dados"),
        _("Puede salir en cualquiera de los dos dados: mira las filas y también las columnas."),
    ),
    Misconception.USUAL_DICE: Mistake(
        _("razona como si los dados fueran los de siempre"),
        _("Eso sería con los dados de siempre. Estos tienen otras caras, y su tabla es otra."),
    ),
    Misconception.MORE_PIPS: Mistake(
        _("elige el dado que tiene más puntos en total"),
        _("No importa qué dado tiene más puntos en total. Cuenta lo que está marcado."),
    ),
    Misconception.WORST_FACE: Mistake(
        _("juzga un dado por su peor cara"),
        _("Una cara baja no decide: cuentan las seis. Mira en cuántas casillas gana cada dado."),
    ),
    Misconception.IGNORES_CLUE: Mistake(
        _("no usa lo que ya se sabe de la tirada"),
        _("Eso sería sin saber nada. Las casillas tachadas ya no pueden salir, y no cuentan."),
    ),
    Misconception.UNCOUNTED: Mistake(
        _("elige un dado sin contar sus caras"),
        _("Ese dado tiene el número en menos caras. Cuenta lo que está marcado."),
    ),
}


def reply(question: Question, misconception: Misconception) -> str:
    """What answers a mistake, with an example from this very question."""
    claim = question.claims[0]
    is_of_sums = claim.event.measure == Measure.SUM and len(claim.dice) > 1
    if misconception == Misconception.ALL_EQUAL and is_of_sums:
        return gettext(
            "No todas las sumas son igual de probables: unas tienen más casillas que otras. "
            "Cuéntalas."
        )
    examples: dict[str, int] = {}
    for claim in question.claims:
        table = rolls(claim.dice)
        for roll in (table[cell] for cell in question.cells(claim)):
            first, second = roll[0], roll[-1]
            examples |= {"double": first} if first == second else {"first": first, "second": second}
    return MISTAKES[misconception].reply % examples
