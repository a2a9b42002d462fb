"""How the benchmarks print their figures."""

from collections.abc import Sequence
from math import ceil

missed: list[str] = []


def percentile(values: Sequence[float], percent: float) -> float:
    """The smallest value that this share of the values does not exceed."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def heading(text: str) -> None:
    """Begin a group of figures."""
    print(f"\n{text}", flush=True)


def figure(label: str, value: float, unit: str = "", *, at_most: float | None = None) -> None:
    """Print one figure and, if it has a target, whether it meets it."""
    number = f"{value:,.0f}" if value >= 100 else f"{value:.4g}"
    verdict = ""
    if at_most is not None:
        verdict = f"at most {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
        if value > at_most:
            missed.append(label)
    print(f"  {label:<58}{number:>9} {unit:<6}{verdict}".rstrip(), flush=True)
