"""The `typed` lookup, with which the admin finds names and codes however they are typed."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from django.db.models import CharField
from django.db.models.lookups import Regex

from config.core.fields import name_key

_LATIN = range(0x20, 0x2000)  # and Greek and Cyrillic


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
