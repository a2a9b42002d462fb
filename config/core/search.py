"""How the admin reads a search: its terms, and the `typed` lookup for names and codes."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any

from django.db.models import CharField
from django.db.models.lookups import Regex

from config.core.names import name_key

_LATIN = range(0x20, 0x2000)  # and Greek and Cyrillic
_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.I)
_LISTED = re.compile(r"\w+ ([0-9a-f]{8})", re.I)
_MOST_TERMS = 40
_LONGEST_TERM = 100  # no stored name is as long
_LINKING_WORDS = {"y", "e", "con", "contra", "and", "with", "vs", "vs.", "&"}


def terms_of(text: str) -> list[str]:
    """What a row must match, each in any of its fields.

    That is the id in a link or in a name as the lists print it, "partida 1a2b3c4d".
    Otherwise it is each word, less the marks that Tres prints and the "y" of "Ana y Luis".
    """
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    if link := _ID.search(text):
        return [link[0]]
    if listed := _LISTED.fullmatch(text):
        return [listed[1]]
    words = (word.strip("\"'") for word in re.split(r"[\s,;]+|\b[XO]:", text))
    terms = [word[:_LONGEST_TERM] for word in words if name_key(word)]
    return ([term for term in terms if term.lower() not in _LINKING_WORDS] or terms)[:_MOST_TERMS]


def _bare(text: str) -> str:
    """The text without case, accents, spaces or hyphens."""
    parts = unicodedata.normalize("NFKD", name_key(text))
    return "".join(char for char in parts if unicodedata.category(char) not in {"Mn", "Pd"})


@cache
def _variants() -> dict[str, str]:
    """For each bare letter, all its cases and accents."""
    variants = defaultdict[str, str](str)
    for char in map(chr, _LATIN):
        variants[_bare(char)] += char
    return dict(variants)


def _spellings(char: str) -> str:
    """A pattern for the character with any case and accent."""
    return f"[{char}{_variants().get(char, '')}]" if char.isalnum() else re.escape(char)


class Typed(Regex):
    """`name__typed="alvaro"` finds Álvaro. SQLite has no `unaccent`, so it is a pattern."""

    def __init__(self, field: Any, text: str) -> None:
        pattern = "[ -]*".join(map(_spellings, _bare(text)))
        super().__init__(field, f"{pattern}|{re.escape(text)}" if pattern else re.escape(text))


CharField.register_lookup(Typed, "typed")
