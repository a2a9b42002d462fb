"""What is said about a problem, in short sentences that a child can follow."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tresenraya.machine.problems import Fault, Goal, Problem
from tresenraya.machine.problems.steps import Idea, Step
from tresenraya.presenters.drawing import place_of
from tresenraya.rules import other

_STEPS = {
    Idea.COMPLETES: gettext_lazy("%(mark)s completa la raya en la %(place)s."),
    Idea.WINS_FIRST: gettext_lazy(
        "%(mark)s completa la raya en la %(place)s. Así gana: no hace falta tapar."
    ),
    Idea.FORKS: gettext_lazy(
        "%(mark)s juega en la %(place)s y amenaza con más de una raya a la vez."
    ),
    Idea.THREATENS: gettext_lazy("%(mark)s juega en la %(place)s y amenaza con hacer raya."),
    Idea.PREPARES: gettext_lazy("%(mark)s juega en la %(place)s y prepara una doble amenaza."),
    Idea.BLOCKS: gettext_lazy("%(mark)s tiene que tapar en la %(place)s."),
    Idea.BLOCKS_ONE: gettext_lazy("%(mark)s tapa en la %(place)s, pero no puede taparlo todo."),
    Idea.RESISTS: gettext_lazy("%(mark)s responde en la %(place)s, pero ninguna defensa basta."),
    Idea.WOULD_COMPLETE: gettext_lazy("Si %(mark)s juega en la %(place)s, hace raya."),
    Idea.WOULD_FORK: gettext_lazy(
        "Si %(mark)s juega en la %(place)s, amenaza con más de una raya a la vez."
    ),
    Idea.SPOILS: gettext_lazy(
        "%(mark)s juega en la %(place)s. Solo así se queda %(rival)s sin doble amenaza."
    ),
}

# By the idea of the move that is sought.
_HINTS = {
    Idea.COMPLETES: gettext_lazy("Mira estas fichas: solo falta una para la raya."),
    Idea.WINS_FIRST: gettext_lazy("Mira estas fichas: puedes hacer raya antes que %(rival)s."),
    Idea.FORKS: gettext_lazy("Mira estas fichas. ¿Qué casilla sirve para dos rayas a la vez?"),
    Idea.THREATENS: gettext_lazy(
        "Mira estas fichas. Obliga a %(rival)s a tapar, y luego haz una doble amenaza."
    ),
    Idea.PREPARES: gettext_lazy("Mira estas fichas. No amenaces aún: prepara una doble amenaza."),
    Idea.BLOCKS: gettext_lazy("Mira estas fichas: a %(rival)s solo le falta una para la raya."),
    Idea.SPOILS: gettext_lazy("Mira estas fichas. ¿Dónde haría %(rival)s una doble amenaza?"),
}

_FAULTS = {
    Fault.SLOWER: gettext_lazy(
        "También gana, pero más despacio: %(mark)s resiste en la %(place)s."
    ),
    Fault.DRAWS: gettext_lazy("Así no ganas: %(mark)s responde en la %(place)s y logra el empate."),
    Fault.LOSES: gettext_lazy("Así pierdes: %(mark)s responde en la %(place)s y acaba ganando."),
}


def task(problem: Problem) -> str:
    """What is asked, and how long the line is."""
    game = problem.after()
    if problem.goal == Goal.WIN and problem.turns == 1:
        text = _("Haz raya de %(line)d con %(mark)s")
    elif problem.goal == Goal.WIN:
        text = _("%(mark)s juega y gana en %(turns)d. Raya de %(line)d")
    elif problem.turns == 1:
        text = _("Tapa la raya de %(line)d con %(mark)s")
    else:
        text = _("%(mark)s juega y no pierde. Raya de %(line)d")
    return text % {"mark": game.turn, "turns": problem.turns, "line": game.line}


def explanation(step: Step) -> str:
    """What a move does."""
    return _STEPS[step.idea] % _words(step)


def nudge(step: Step) -> str:
    """What to look for in order to find a move."""
    return _HINTS[step.idea] % _words(step)


def refutation(reply: Step, fault: Fault, *, could_finish: bool) -> str:
    """Why the move before a reply was taken back."""
    if reply.game.is_over and reply.game.check_win():
        return _("Así pierdes: %(mark)s hace raya en la %(place)s.") % _words(reply)
    if could_finish:
        return _("Ahí no haces raya, y %(mark)s responde en la %(place)s.") % _words(reply)
    if reply.idea == Idea.FORKS and fault == Fault.LOSES:
        return _("Así pierdes: %(mark)s hace una doble amenaza en la %(place)s.") % _words(reply)
    return _FAULTS[fault] % _words(reply)


def _words(step: Step) -> dict[str, object]:
    """Who moves, against whom, and where."""
    place = place_of(step.cell, step.game.size)
    return {"mark": step.mark, "rival": other(step.mark), "place": place}
