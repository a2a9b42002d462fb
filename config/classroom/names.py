"""Pupils' names: when two are the same, their order, and the short ones that screens show."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from config.core.fields import LONGEST_NAME, name_key

LONGEST_FULL_NAME = 80
_PARTICLES = {"de", "del", "la", "las", "los", "y", "i", "da", "do", "dos", "van", "von", "el"}


class FullName(NamedTuple):
    """A name as a class list gives it. As text, the given name comes first."""

    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


def _unaccented(text: str) -> str:
    """The text without its accents."""
    parts = unicodedata.normalize("NFKD", text)
    return "".join(char for char in parts if unicodedata.category(char) != "Mn")


def loose_key(name: str) -> str:
    """What two names share if they differ only by case, spaces or accents."""
    return _unaccented(name_key(name))


def spanish_order(name: str) -> tuple[list[str], str]:
    """A key that sorts as a Spanish reader expects: ñ after n, and 2 before 10."""
    folded = _unaccented(name.casefold().replace("ñ", "n\x7f"))
    return [
        part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", folded)
    ], name


def _shortenings(name: FullName) -> list[str]:
    """Ever longer ways to call someone, none of which spells out a long surname."""
    words = [word for word in name.family.split() if word.casefold() not in _PARTICLES]
    given = name.given if len(name.given) <= LONGEST_NAME - 10 else name.given.split()[0]

    def cut(word: str, letters: int) -> str:
        is_whole = len(word) <= letters or not word[0].isalpha()
        return word[:4] if is_whole else f"{word[:letters]}."

    endings = [[], words[:1], words[:2], words[:1]]
    return [
        " ".join([given[: LONGEST_NAME - 10], *(cut(word, letters) for word in ending)])
        if ending
        else given[:LONGEST_NAME]
        for ending, letters in zip(endings, (0, 1, 1, 3), strict=True)
    ]


def nicknames_for(names: Sequence[FullName], taken: Iterable[str]) -> list[str]:
    """For each, the shortest nickname that is not taken and could be none of the others'."""
    ladders, used = [_shortenings(name) for name in names], set(map(loose_key, taken))
    shared = Counter(key for ladder in ladders for key in set(map(loose_key, ladder)))
    chosen = []
    for ladder in ladders:
        own = [nickname for nickname in ladder if shared[loose_key(nickname)] == 1]
        numbered = (f"{ladder[1][: LONGEST_NAME - 4]} {number}" for number in count(2))
        for candidates in (own, ladder[1:2], numbered):
            if nickname := next((one for one in candidates if loose_key(one) not in used), ""):
                break
        used.add(loose_key(nickname))
        chosen.append(nickname)
    return chosen
