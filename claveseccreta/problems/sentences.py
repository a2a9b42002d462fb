"""A riddle's steps in plain words: the reason, the facts that it leans on, and what follows."""

from collections.abc import Iterable, Sequence

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from claveseccreta.rules import Clue
from claveseccreta.solver.riddles import (
    AnyRow,
    Fact,
    Moment,
    Rows,
    Rule,
    Stage,
    Step,
    as_if,
    overlooked,
)

_PLACES = [
    pgettext_lazy("place in a key", "primero"),
    pgettext_lazy("place in a key", "segundo"),
    pgettext_lazy("place in a key", "tercero"),
    pgettext_lazy("place in a key", "cuarto"),
    pgettext_lazy("place in a key", "quinto"),
]
_FAILURES = {
    Rule.DIGITS_FULL: gettext_lazy("esa fila se pasa"),
    Rule.DIGITS_SHORT: gettext_lazy("esa fila no llega"),
    Rule.HITS_FULL: gettext_lazy("esa fila se pasa"),
    Rule.HITS_SHORT: gettext_lazy("esa fila no llega"),
    Rule.NO_PRESENTS: gettext_lazy("tendría una"),
    Rule.LEADING_ZERO: gettext_lazy("la clave empieza por 0"),
    Rule.LAST_PLACE: gettext_lazy("el %(digit)s se queda sin lugar"),
    Rule.KEY_FULL: gettext_lazy("a la clave le sobran cifras"),
    Rule.KEY_SHORT: gettext_lazy("a la clave le faltan cifras"),
    Rule.LAST_DIGIT: gettext_lazy("un lugar se queda sin cifra"),
}
# These rest on nearly every other digit, which the board shows better than a list would.
_BY_ELIMINATION = (Rule.KEY_SHORT, Rule.LAST_DIGIT)


def sentence(moment: Moment, rows: Rows) -> str:
    """A moment of a solution, in short sentences."""
    stage, step, _supposed = moment
    if stage == Stage.SUPPOSE:
        return _("Vamos a suponer que %(facts)s, a ver qué pasa.") % {"facts": _say(step.gives)}
    if stage == Stage.CONCLUDE:
        return _("Lo que suponíamos era falso. Así que %(facts)s.") % {"facts": _say(step.gives)}
    if stage == Stage.FAIL:
        return _failure(step, rows)
    if step.rows and rows[0].colors:
        return _of_a_color(step, rows)
    # That a digit with one place left is in the key is said by the reason.
    needs = [fact for fact in step.needs if step.rule != Rule.LAST_PLACE or fact.place is not None]
    parts = {"reason": _reason(step, rows), "needs": _say(needs), "gives": _say(step.gives)}
    if step.rule == Rule.HITS_FULL and not step.needs:
        parts["gives"] = _("ninguna de sus cifras va donde está")
    is_citing = needs and step.rule not in _BY_ELIMINATION
    if stage == Stage.FOLLOW and is_citing:
        return _("%(reason)s. Si %(needs)s, entonces %(gives)s.") % parts
    if stage == Stage.FOLLOW:
        return _("Seguimos suponiendo. %(reason)s. Entonces %(gives)s.") % parts
    if is_citing:
        return _("%(reason)s. Ya sabes que %(needs)s. Así que %(gives)s.") % parts
    return _("%(reason)s. Así que %(gives)s.") % parts


def pointer(step: Step) -> str:
    """Where to look for a step."""
    text = ngettext("Mira la fila %(rows)s.", "Mira las filas %(rows)s.", len(step.rows))
    if step.chain:
        text += " " + _("Prueba a suponer algo sobre el %(digit)s.")
    return text % {"rows": _all(str(row + 1) for row in step.rows), "digit": step.gives[0].digit}


def breach(answer: str, index: int, row: AnyRow) -> str:
    """Why a row rules an answer out: by the colour of a digit, or by its counts."""
    words: dict[str, object] = {"answer": answer, "row": index + 1}
    if row.colors:
        words["digit"], clue = overlooked(row, answer)[0]
        return {
            Clue.HIT: _("%(answer)s no vale: el %(digit)s es verde ✓, y se queda en su sitio."),
            Clue.PRESENT: _("%(answer)s no vale: el %(digit)s es amarillo ⇄, y va en otro sitio."),
            Clue.MISS: _("%(answer)s no vale: el %(digit)s es rojo ✕, y no está en la clave."),
        }[clue] % words
    text = _(
        "%(answer)s no cumple la fila %(row)d. Con esa clave, %(digits)s tendría %(got)s, "
        "pero tiene %(given)s."
    )
    got, given = (f"{one.hits}\xa0✓ {one.presents}\xa0⇄" for one in (as_if(row, answer), row))
    return text % (words | {"digits": row.digits, "got": got, "given": given})


def correction(digit: str, key: str) -> str:
    """What is wrong with the note on a digit."""
    if digit in key:
        text = _("Revisa tus notas: has tachado el %(digit)s, pero sí está en la clave.")
    else:
        text = _("Revisa tus notas: has rodeado el %(digit)s, pero no está en la clave.")
    return text % {"digit": digit}


def _failure(step: Step, rows: Rows) -> str:
    """The rule that a supposition breaks."""
    held = [fact.digit for fact in step.needs if fact.holds and fact.place is None]
    failure = _FAILURES[step.rule] % {"digit": "".join(held)}
    if not step.rows:
        return _("Pero entonces %(failure)s. ¡No puede ser!") % {"failure": failure}
    parts = {"reason": _reason(step, rows), "needs": _say(step.needs), "failure": failure}
    return _("%(reason)s. Pero si %(needs)s, %(failure)s. ¡No puede ser!") % parts


def _of_a_color(step: Step, rows: Rows) -> str:
    """What one colour of a row says. A row is named only if there are others."""
    digits = {fact.digit for fact in step.gives}
    moved = ngettext("%(digits)s va en otro sitio", "%(digits)s van en otro sitio", len(digits))
    text = {
        Rule.GREEN: _("El verde ✓ dice que %(facts)s."),
        Rule.RED: _("El rojo ✕ dice que %(facts)s."),
        Rule.YELLOW: _("El amarillo ⇄ dice que %(facts)s."),
    }[step.rule]
    facts = moved % {"digits": _digits(digits)} if step.rule == Rule.YELLOW else _say(step.gives)
    said = text % {"facts": facts}
    return f"{pointer(step)} {said}" if len(rows) > 1 else said


def _reason(step: Step, rows: Rows) -> str:
    """What the rows, or any key, have that makes a step hold."""
    if len(step.rows) == 2:
        return _of_two_rows(step.rule, *step.rows, rows)
    if step.rows:
        return _of_one_row(step.rule, step.rows[0] + 1, rows[step.rows[0]])
    size, fact = len(rows[0].digits), step.gives[0]
    if step.rule == Rule.LAST_PLACE and not fact.holds:
        return _("Al %(digit)s no le queda ningún lugar") % {"digit": fact.digit}
    return {
        Rule.LEADING_ZERO: _("Ninguna clave empieza por 0"),
        Rule.LAST_PLACE: _("El %(digit)s está en la clave, y solo le queda un lugar"),
        Rule.KEY_FULL: _("La clave solo tiene %(size)d cifras"),
        Rule.KEY_SHORT: _("Solo quedan %(size)d cifras sin descartar"),
        Rule.LAST_DIGIT: _("Hay un lugar en el que ya solo cabe una cifra"),
    }[step.rule] % {"digit": fact.digit, "size": size}


def _of_one_row(rule: Rule, number: int, row: AnyRow) -> str:
    """The count of one row that a rule uses."""
    is_of_hits = rule in (Rule.HITS_FULL, Rule.HITS_SHORT)
    count = row.hits if is_of_hits else row.hits + row.presents
    if rule == Rule.NO_PRESENTS:
        text = _("La fila %(row)d no tiene coincidencias")
    elif rule == Rule.OUTSIDE and count == len(row.digits):
        text = _("La fila %(row)d tiene todas las cifras de la clave")
    elif rule == Rule.OUTSIDE:
        text = ngettext(
            "La fila %(row)d tiene %(count)d de las %(size)d cifras de la clave, y falta %(left)d "
            "que no sale en esa fila",
            "La fila %(row)d tiene %(count)d de las %(size)d cifras de la clave, y faltan %(left)d "
            "que no salen en esa fila",
            len(row.digits) - count,
        )
    elif is_of_hits and not count:
        text = _("La fila %(row)d no tiene aciertos")
    elif is_of_hits:
        text = ngettext(
            "La fila %(row)d tiene %(count)d acierto",
            "La fila %(row)d tiene %(count)d aciertos",
            count,
        )
    elif not count:
        text = _("La fila %(row)d no tiene ninguna cifra de la clave")
    else:
        text = ngettext(
            "La fila %(row)d tiene %(count)d cifra de la clave",
            "La fila %(row)d tiene %(count)d cifras de la clave",
            count,
        )
    size = len(row.digits)
    return text % {"row": number, "count": count, "size": size, "left": size - count}


def _of_two_rows(rule: Rule, first: int, second: int, rows: Rows) -> str:
    """What two rows share, and how their counts compare."""
    one, other = rows[first], rows[second]
    words: dict[str, object] = {"one": first + 1, "other": second + 1, "size": len(one.digits)}
    held, others = one.hits + one.presents, other.hits + other.presents
    if rule == Rule.OUTSIDE and held + others == len(one.digits):
        return _("Las filas %(one)d y %(other)d no comparten cifras y suman toda la clave") % words
    if rule == Rule.OUTSIDE:
        return _(
            "Las filas %(one)d y %(other)d no comparten cifras y suman %(count)d de las %(size)d "
            "de la clave"
        ) % (words | {"count": held + others})
    if rule == Rule.DIGITS_DIFFER:
        shared, lead = [digit for digit in one.digits if digit in other.digits], held - others
        start = _("Las filas %(one)d y %(other)d comparten %(digits)s")
        same = _("y una tiene tantas cifras de la clave como la otra")
        more = ngettext(
            "y la %(row)d tiene %(count)d cifra más de la clave",
            "y la %(row)d tiene %(count)d cifras más de la clave",
            abs(lead),
        )
    else:
        shared = [a for a, b in zip(one.digits, other.digits, strict=True) if a == b]
        lead = one.hits - other.hits
        start = _("Las filas %(one)d y %(other)d tienen %(digits)s en el mismo lugar")
        same = _("y una tiene tantos aciertos como la otra")
        more = ngettext(
            "y la %(row)d tiene %(count)d acierto más",
            "y la %(row)d tiene %(count)d aciertos más",
            abs(lead),
        )
    leader = first if lead > 0 else second
    words |= {"digits": _digits(shared), "row": leader + 1, "count": abs(lead)}
    return f"{start}, {more if lead else same}" % words


def _say(facts: Sequence[Fact]) -> str:
    """Some facts, with the digits that are in, and those that are out, each said together."""
    held = [digit for digit, place, holds in facts if place is None and holds]
    out = [digit for digit, place, holds in facts if place is None and not holds]
    clauses = []
    if held:
        text = ngettext("%(digits)s sí está", "%(digits)s sí están", len(held))
        clauses.append(text % {"digits": _digits(held)})
    if out:
        text = ngettext("%(digits)s no está", "%(digits)s no están", len(out))
        clauses.append(text % {"digits": _digits(out)})
    barred: dict[str, list[str]] = {}
    for digit, place, holds in facts:
        if place is not None and holds:
            clauses.append(
                _("el %(digit)s va %(place)s") % {"digit": digit, "place": _PLACES[place]}
            )
        elif place is not None:
            barred.setdefault(digit, []).append(str(_PLACES[place]))
    for digit, places in barred.items():
        words = {"digit": digit, "place": get_text_list(list(places), _("ni"))}
        clauses.append(_("el %(digit)s no va %(place)s") % words)
    return _all(clauses)


def _digits(digits: Iterable[str]) -> str:
    """Some digits, each by name."""
    return _all(_("el %(digit)s") % {"digit": digit} for digit in sorted(digits))


def _all(items: Iterable[str]) -> str:
    """A list, as it is said."""
    return str(get_text_list(list(items), _("y")))
