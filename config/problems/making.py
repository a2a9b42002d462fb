"""Making several problems at once. The helper process runs this, so it imports no model."""

import json
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

# Takes a level, its randomness, and the stored data of the problems not to repeat, oldest first.
Maker = Callable[[int, Random, Sequence[Any]], Any]


def distinct(make: Maker, level: int, count: int, seed: bytes, avoid: Sequence[Any]) -> list[Any]:
    """Problems as they will be stored, unlike each other and those to avoid, if they can be."""
    rng, made = Random(seed), list[Any]()
    for _ in range(count):
        made.append(json.loads(json.dumps(make(level, rng, [*avoid, *made]))))
    return made
