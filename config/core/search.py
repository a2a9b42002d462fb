"""How the admin reads a search: its terms, and the `typed` lookup for names and codes."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from django.db.models import CharField
from django.db.models.lookups import Regex

from config.core.fields import name_key

_LATIN = range(0x20, 0x2000)  # and Greek and Cyrillic
_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.I)
_LISTED = re.compile(r"\w+ ([0-9a-f]{8})", re.I)
_MOST_TERMS = 40


def terms_of(text: str) -> list[str]:
    """What a row must match, each in any of its fields.

    That is the id in a link or in a name as the lists print it, "partida 1a2b3c4d".
    Otherwise it is each word, less the marks that Tres prints before names.
    """
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    if link := _ID.search(text):
        return [link[0]]
    if listed := _LISTED.fullmatch(text):
        return [listed[1]]
    words = (word.strip("\"'") for word in re.split(r"[\s,;]+|\b[XO]:", text))
    return [word for word in words if name_key(word)][:_MOST_TERMS]


def _bare(text: str) -> str:
    """The text without case, accents, spaces or hyphens."""
    parts = unicodedata.normalize("NFKD", name_key(text))
    return "".join(char for char in parts if unicodedata.category(char) not in {"Mn", "Pd"})


@lru_cache(maxsize=256)
def _spellings(char: str) -> str:
    """A pattern for the character with any case and accent."""
    alike = {char} | {chr(code) for code in _LATIN if _bare(chr(code)) == char}
    return f"[{''.join(sorted(alike))}]" if char.isalnum() else re.escape(char)


class Typed(Regex):
    """`name__typed="alvaro"` finds Álvaro. SQLite has no `unaccent`, so it is a pattern."""

    def __init__(self, field: Any, text: str) -> None:
        pattern = "[ -]*".join(map(_spellings, _bare(text)))
        super().__init__(field, f"{pattern}|{re.escape(text)}" if pattern else re.escape(text))


CharField.register_lookup(Typed, "typed")
