"""Making several problems at once. The helper process runs this, so it imports no model."""

from collections.abc import Callable
from random import Random
from typing import Any

Maker = Callable[[int, Random], Any]


def distinct(make: Maker, level: int, count: int, seed: bytes) -> list[Any]:
    """Problems of a level, no two the same."""
    rng, made = Random(seed), dict[Any, None]()
    while len(made) < count:
        made[make(level, rng)] = None
    return list(made)
