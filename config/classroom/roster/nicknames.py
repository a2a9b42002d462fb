"""The names that screens show: short ones for a list's pupils, and friendly ones at random."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, product
from random import Random

from django.utils.translation import gettext as _

from config.classroom.roster.names import PARTICLES, FullName, loose_key
from config.core.fields import LONGEST_NAME
from config.core.names import name_key


def _shortenings(name: FullName) -> list[str]:
    """Ever longer ways to call someone, none of which spells out a long surname."""
    words = [word for word in name.family.split() if word.casefold() not in PARTICLES]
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


def friendly(taken: Iterable[str], rng: Random) -> list[str]:
    """Every friendly nickname that is not taken, in random order."""
    # Translators: the adjectives must suit any of the animals.
    animals = _(
        "Lince Koala Panda Búho Delfín Nutria Tigre Zorro Jirafa Halcón Castor Pulpo Cebra Tucán "
        "Erizo Lémur"
    ).split()
    adjectives = _("Veloz Audaz Feliz Genial Ágil Valiente Alegre Amable Brillante Sagaz").split()
    pattern, keys = _("%(animal)s %(adjective)s"), set(map(name_key, taken))
    names = [
        pattern % {"animal": one, "adjective": other} for one, other in product(animals, adjectives)
    ]
    rng.shuffle(names)
    return [name for name in names if name_key(name) not in keys]
