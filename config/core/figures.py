"""Numbers as pages show them."""


def percent(part: int, whole: int) -> int:
    """A share that is 0 only for none, and 100 only for all."""
    if part in (0, whole):
        return 100 if part else 0
    return min(max(round(100 * part / whole), 1), 99)
