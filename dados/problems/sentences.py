"""A problem in words: what it asks, its options, and each step of its solution."""

from collections.abc import Sequence

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from dados.solver import Event, Measure
from dados.solver.problems import SAME, Act, Claim, Kind, Question, Step

_TASKS = {
    Kind.WHICH_DIE: gettext_lazy("¿Con qué dado sale más veces el %(number)d?"),
    Kind.WHICH_FACES: gettext_lazy("¿Qué sale más veces con este dado?"),
    Kind.SUM_CELLS: gettext_lazy("¿Cuántas casillas suman %(number)d?"),
    Kind.WHICH_SUM: gettext_lazy("¿Qué suma es más probable con dos dados?"),
    Kind.EVENT_CELLS: gettext_lazy("¿En cuántas casillas %(event)s?"),
    Kind.HOW_OFTEN: gettext_lazy("En 360 tiradas, ¿cuántas veces esperas que sumen %(number)d?"),
    Kind.NEXT_ROLL: gettext_lazy("¿Qué suma es más probable en la próxima tirada?"),
    Kind.FAIR_GAME: gettext_lazy("Cada jugador gana con sus sumas. ¿Cuáles dan ventaja?"),
    Kind.WHICH_WINS: gettext_lazy("Gana el dado que saca más. ¿Cuál gana más veces?"),
    Kind.WITH_A_CLUE: gettext_lazy("Sabes que %(clue)s. ¿Qué sumas dan ventaja?"),
}
_EVENTS = {
    Measure.SUM: gettext_lazy("la suma es %(numbers)s"),
    Measure.DIFFERENCE: gettext_lazy("la diferencia es %(numbers)s"),
    Measure.HIGHEST: gettext_lazy("el número más alto es %(numbers)s"),
    Measure.FACE: gettext_lazy("hay al menos un %(numbers)s"),
}
FILLINGS = {
    Measure.SUM: gettext_lazy("En cada una va la suma de los dos dados."),
    Measure.DIFFERENCE: gettext_lazy("En cada una va la diferencia entre los dos dados."),
    Measure.HIGHEST: gettext_lazy("En cada una va el número más alto de los dos."),
    Measure.WINNER: gettext_lazy("En cada una se marca el dado que gana."),
    Measure.FACE: gettext_lazy("En cada una van los dos números."),
}


def task(question: Question) -> str:
    """What is asked."""
    claim = question.claims[0]
    return _TASKS[question.kind] % {
        "number": claim.event.numbers[0],
        "event": happening(question, claim),
        "clue": _clause(question.clue) if question.clue else "",
    }


def option(question: Question, answer: int) -> str:
    """An answer, as its button or a sheet says it."""
    if not question.is_comparison:
        return str(answer)
    if answer == SAME:
        is_game = question.kind in (Kind.FAIR_GAME, Kind.WITH_A_CLUE)
        return _("Ninguna: es justo") if is_game else _("Igual de probables")
    numbers = question.shown(question.claims[answer])
    if question.has_dice_for_options:
        return _("el dado %(faces)s") % {"faces": _faces(numbers)}
    return _either(numbers) if question.kind == Kind.WHICH_FACES else ", ".join(map(str, numbers))


def happening(question: Question, claim: Claim) -> str:
    """A claim, as a clause that can follow "in so many cells"."""
    words = {"numbers": _either(claim.event.numbers), "faces": _faces(question.shown(claim))}
    if question.kind == Kind.WHICH_DIE:
        return _("el dado %(faces)s tiene un %(numbers)s") % words
    if question.kind == Kind.WHICH_FACES:
        return _("hay un %(numbers)s") % words
    if question.kind == Kind.WHICH_WINS:
        return _("gana el dado %(faces)s") % words
    return _clause(claim.event)


def outcome(question: Question, claim: Claim) -> str:
    """All that a roll must show to count for a claim, the clue included."""
    event = happening(question, claim)
    if not question.clue:
        return event
    return _("%(clue)s y %(event)s") % {"clue": _clause(question.clue), "event": event}


def step(question: Question, one: Step) -> str:
    """What a step does."""
    claim = question.claims[one.claim]
    words = {"event": happening(question, claim), "count": len(question.cells(claim))}
    match one.act:
        case Act.SET_ASIDE:
            return _("Las tiradas de antes no cuentan: los dados no tienen memoria.")
        case Act.FILL:
            alike = _("Las 36 casillas son igual de probables.")
            return f"{alike} {FILLINGS[claim.event.measure]}"
        case Act.CROSS_OUT:
            assert question.clue
            left = {"clue": _clause(question.clue), "count": len(question.possible(claim.dice))}
            return _("Solo quedan las %(count)d casillas en las que %(clue)s.") % left
        case Act.LIGHT if not question.is_comparison:
            return _("Marca las casillas en las que %(event)s, y cuéntalas.") % words
        case Act.LIGHT if len(claim.dice) == 1:
            return _("En %(count)d de las caras, %(event)s.") % words
        case Act.LIGHT:
            return _("En %(count)d de las casillas, %(event)s.") % words
        case Act.CONCLUDE:
            return _conclusion(question)


def _conclusion(question: Question) -> str:
    """How the counts give the answer."""
    counts = [len(question.cells(claim)) for claim in question.claims]
    words = {"more": max(counts), "fewer": min(counts), "answer": option(question, question.answer)}
    if question.kind == Kind.HOW_OFTEN:
        text = _(
            "Hay %(more)d, y cada casilla sale unas 10 veces en 360: unas %(answer)s en total."
        )
    elif not question.is_comparison:
        text = _("Hay %(more)d, de las 36 formas en que pueden caer los dados.")
    elif question.answer == SAME:
        text = _("Hay %(more)d y %(fewer)d: son igual de probables.")
    else:
        text = _("%(more)d es más que %(fewer)d. La respuesta es %(answer)s.")
    return text % words


def _clause(event: Event) -> str:
    """An event on two dice."""
    if event == Event(Measure.DIFFERENCE, (0,)):
        return _("sale un doble")
    return _EVENTS[event.measure] % {"numbers": _either(event.numbers)}


def _either(numbers: Sequence[int]) -> str:
    """Some numbers as alternatives. Spanish says «u» before «ocho» and «once»."""
    last = (
        pgettext("ante 8 y 11", "u") if numbers[-1] in (8, 11) else pgettext("entre números", "o")
    )
    return str(get_text_list([str(number) for number in numbers], last))


def _faces(die: Sequence[int]) -> str:
    """A die, by its faces."""
    return "·".join(map(str, die))
