"""A riddle's steps in plain words: the reason, the facts that it leans on, and what follows."""

from collections.abc import Iterable, Sequence

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from claveseccreta.solver.riddles import Fact, Row, Rule, Step

_PLACES = [
    pgettext_lazy("place in a key", "primero"),
    pgettext_lazy("place in a key", "segundo"),
    pgettext_lazy("place in a key", "tercero"),
    pgettext_lazy("place in a key", "cuarto"),
    pgettext_lazy("place in a key", "quinto"),
]
_FAILURES = {
    Rule.DIGITS_FULL: gettext_lazy("a la fila %(row)d le sobran cifras de la clave"),
    Rule.DIGITS_SHORT: gettext_lazy("a la fila %(row)d le faltan cifras de la clave"),
    Rule.HITS_FULL: gettext_lazy("a la fila %(row)d le sobran aciertos"),
    Rule.HITS_SHORT: gettext_lazy("a la fila %(row)d le faltan aciertos"),
    Rule.NO_PRESENTS: gettext_lazy("a la fila %(row)d le sobra una coincidencia"),
    Rule.LEADING_ZERO: gettext_lazy("la clave empieza por 0"),
    Rule.LAST_PLACE: gettext_lazy("el %(digit)s se queda sin lugar"),
    Rule.KEY_FULL: gettext_lazy("a la clave le sobran cifras"),
    Rule.KEY_SHORT: gettext_lazy("a la clave le faltan cifras"),
    Rule.LAST_DIGIT: gettext_lazy("un lugar se queda sin cifra"),
}
# These rest on nearly every other digit, which the board shows better than a list would.
_BY_ELIMINATION = (Rule.KEY_SHORT, Rule.LAST_DIGIT)


def sentence(step: Step, rows: Sequence[Row]) -> str:
    """A step, in one sentence."""
    if step.chain:
        return _supposition(step)
    parts = {"reason": _reason(step, rows), "needs": _say(step.needs), "gives": _say(step.gives)}
    if step.rule == Rule.HITS_FULL and not step.needs:
        parts["gives"] = _("ninguna de sus cifras va donde está")
    if step.needs and step.rule not in _BY_ELIMINATION:
        return _("%(reason)s; ya sabes que %(needs)s, así que %(gives)s.") % parts
    return _("%(reason)s, así que %(gives)s.") % parts


def pointer(step: Step) -> str:
    """Where to look for a step."""
    text = ngettext("Mira la fila %(rows)s.", "Mira las filas %(rows)s.", len(step.rows))
    if step.chain:
        text += " " + _("Prueba a suponer algo sobre el %(digit)s.")
    return text % {"rows": _all(str(row + 1) for row in step.rows), "digit": step.gives[0].digit}


def _supposition(step: Step) -> str:
    """What would follow from the opposite of a fact, up to the rule that it would break."""
    *links, failure = step.chain
    held = [fact.digit for fact in failure.needs if fact.holds and fact.place is None]
    culprit = {"row": sum(failure.rows) + 1, "digit": "".join(held)}
    chain = [f"{_say(link.gives)} ({_source(link)})" for link in links]
    return _("Si supones que %(supposed)s, entonces %(chain)s; así que %(gives)s.") % {
        "supposed": _say([step.gives[0].opposite]),
        "chain": _all([*chain, _FAILURES[failure.rule] % culprit]),
        "gives": _say(step.gives),
    }


def _source(link: Step) -> str:
    """Where a supposition's consequence comes from."""
    return _("fila %(row)d") % {"row": link.rows[0] + 1} if link.rows else _("por descarte")


def _reason(step: Step, rows: Sequence[Row]) -> str:
    """What the rows, or any key, have that makes a step hold."""
    size, fact = len(rows[0].digits), step.gives[0]
    if len(step.rows) == 2:
        return _of_two_rows(step.rule, *step.rows, rows)
    if step.rows:
        return _of_one_row(step.rule, step.rows[0] + 1, rows[step.rows[0]])
    if step.rule == Rule.LAST_PLACE and not fact.holds:
        return _("Al %(digit)s no le queda ningún lugar") % {"digit": fact.digit}
    return {
        Rule.LEADING_ZERO: _("Ninguna clave empieza por 0"),
        Rule.LAST_PLACE: _("Al %(digit)s solo le queda un lugar"),
        Rule.KEY_FULL: _("La clave solo tiene %(size)d cifras"),
        Rule.KEY_SHORT: _("Solo quedan %(size)d cifras sin descartar"),
        Rule.LAST_DIGIT: _("Hay un lugar en el que ya solo cabe una cifra"),
    }[step.rule] % {"digit": fact.digit, "size": size}


def _of_one_row(rule: Rule, number: int, row: Row) -> str:
    """The count of one row that a rule uses."""
    is_of_hits = rule in (Rule.HITS_FULL, Rule.HITS_SHORT)
    count = row.hits if is_of_hits else row.hits + row.presents
    if rule == Rule.NO_PRESENTS:
        text = _("La fila %(row)d no tiene coincidencias")
    elif rule == Rule.OUTSIDE:
        text = _("La fila %(row)d tiene %(count)d de las %(size)d cifras, y el resto está fuera")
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
    return text % {"row": number, "count": count, "size": len(row.digits)}


def _of_two_rows(rule: Rule, first: int, second: int, rows: Sequence[Row]) -> str:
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
    for digit, place, holds in facts:
        if place is not None:
            text = _("el %(digit)s va %(place)s") if holds else _("el %(digit)s no va %(place)s")
            clauses.append(text % {"digit": digit, "place": _PLACES[place]})
    return _all(clauses)


def _digits(digits: Iterable[str]) -> str:
    """Some digits, each by name."""
    return _all(_("el %(digit)s") % {"digit": digit} for digit in sorted(digits))


def _all(items: Iterable[str]) -> str:
    """A list, as it is said."""
    return str(get_text_list(list(items), _("y")))
