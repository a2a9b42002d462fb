"""Pupils' names: their parts, when two are the same, and their order."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from config.core.names import name_key

LONGEST_FULL_NAME = 80
PARTICLES = {
    *("de", "del", "la", "las", "los", "y", "i", "da", "do", "dos", "das", "di", "van", "von"),
    *("der", "el", "al", "ben", "san", "santa"),
}
# Letters whose stroke or ligature Unicode does not take apart, as it does an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


class FullName(NamedTuple):
    """A name as a class list gives it. As text, the given name comes first."""

    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


def _unaccented(text: str) -> str:
    """Lower-case text without its accents and strokes."""
    parts = unicodedata.normalize("NFKD", text).translate(_PLAIN)
    return "".join(char for char in parts if unicodedata.category(char) != "Mn")


@lru_cache(maxsize=4096)  # each join compares its name with the whole register
def loose_key(name: str) -> str:
    """What two names share if they differ only by case, spaces or accents."""
    return _unaccented(name_key(name))


def spanish_order(name: str) -> tuple[list[str], str]:
    """A key that sorts as a Spanish reader expects: ñ after n, and 2 before 10."""
    folded = _unaccented(name.casefold().replace("ñ", "n\x7f"))
    return [
        part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", folded)
    ], name
