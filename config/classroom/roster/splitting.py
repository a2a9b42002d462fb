"""Finds the name in a cell, and in a whole name the given names and the surnames."""

import re

from config.classroom.roster.given_names import begins_with_one
from config.classroom.roster.names import PARTICLES, FullName

_NUMBERING = re.compile(r"(?:\d{1,3} ?[.)ºª°:–-]+|\d{1,3} |[•·▪●◦]|\*+|[–—-] ) ?")
# A remark in brackets, which may stand in the middle of a name.
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]")
# Where a remark, a group, a date or an address begins. A small number may tell namesakes apart.
_REMARK = re.compile(r"[;(\[*]|: | [–—/-] | (?!\d{1,2}$)[^\s\d@]*[\d@]")
# What teachers most often note with no sign before it. Asma and Tea are also given names.
_CONDITIONS = (
    *("tdah?", "adhd", "neae", "acnea?e", "aacc", r"disl[eé]\w+", "discalculia", r"autis\w+"),
    *("asperger", r"al[eé]rgi\w+", r"epil[eé]p\w+", r"diab[eé]t\w+", r"cel[ií]a[cq]\w+"),
    *("repite", "repetidora?"),
)
_CONDITION = re.compile(rf"((^| )(?i:{'|'.join(_CONDITIONS)})| (TEA|TEL|NEE|asma))\b.*")
_SURNAMES = 2


def bare(cell: str) -> str:
    """A cell without the numbering before its name, or any remark beside it."""
    numbering = _NUMBERING.match(cell)
    text = " ".join(_ASIDE.sub(" ", cell[numbering.end() if numbering else 0 :]).split())
    name = _CONDITION.sub("", _REMARK.split(text, maxsplit=1)[0]).strip(" ,")
    return "" if re.fullmatch(r"\d{1,2}|[-–—.]+", name) else name


def could_be_name(cell: str) -> bool:
    """Whether a cell is no number, code, date or address, and no lone letter such as a group's."""
    name = bare(cell)
    is_letter = len(name) == 1 and name.isascii()
    has_code = re.search(r"[\d@]", name.partition(" ")[0])
    return any(map(str.isalpha, name)) and not (is_letter or has_code)


def is_remark(before: str, after: str) -> bool:
    """Whether what follows a comma is something about a pupil, rather than their given names."""
    if begins_with_one(after):
        return False
    is_miscased = after.isupper() != before.isupper() or after.islower() != before.islower()
    is_whole = begins_with_one(before) or len(_parts(before)) > _SURNAMES
    return is_miscased or is_whole or not could_be_name(after)


def split(text: str, *, is_family_first: bool = False) -> FullName:
    """`Ana López García`, `López García, Ana` or, if surnames come first, `López García Ana`."""
    before, after, *_rest = (*(part.strip() for part in text.split(",")), "")
    if before and after and (is_family_first or not is_remark(before, after)):
        return FullName(after, before)
    parts = _parts(before or after)
    if is_family_first:
        cut = min(_SURNAMES, max(len(parts) - 1, 0))
        if cut == _SURNAMES and begins_with_one(parts[1]):
            cut = 1
        return FullName(" ".join(parts[cut:]), " ".join(parts[:cut]))
    cut = max(len(parts) - _SURNAMES, 1)
    if cut == 1 and len(parts) > 1 and _is_second_given(parts):
        cut = 2
    return FullName(" ".join(parts[:cut]), " ".join(parts[cut:]))


def corrected(name: FullName, text: str) -> FullName:
    """A name typed again in one field. If its given names are still there, the rest is surnames."""
    if name.family and text.startswith(f"{name.given} "):
        return FullName(name.given, text.removeprefix(f"{name.given} "))
    parts = split(text, is_family_first="," in text)
    return parts if parts.given else FullName(text)


def _is_second_given(parts: list[str]) -> bool:
    """Whether a short name's second part is a given name, as in Juan Luis or María del Mar."""
    *particles, word = parts[1].casefold().split()
    return begins_with_one(word) and particles[:1] in ([], ["de"], ["del"])


def _parts(text: str) -> list[str]:
    """A name's words, each with the particles before it: `de la Vega` is one part."""
    parts: list[list[str]] = []
    for word in text.split():
        # Al and Ben are given names too.
        is_first_word = len(parts) == 1 and parts[0] in (["Al"], ["Ben"])
        if parts and parts[-1][-1].casefold() in PARTICLES and not is_first_word:
            parts[-1].append(word)
        else:
            parts.append([word])
    return [" ".join(words) for words in parts]
