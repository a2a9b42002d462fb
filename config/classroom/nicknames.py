"""Friendly nicknames, for a room in which pupils don't choose their own."""

from collections.abc import Iterable
from itertools import product
from random import Random

from django.utils.translation import gettext as _

from config.core.fields import name_key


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
