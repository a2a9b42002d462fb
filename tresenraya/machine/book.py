"""The solved openings of 5×5 with lines of 4, the one board that is slow to search."""

import gzip
from functools import cache
from pathlib import Path

from tresenraya.machine.position import Position, Symmetry, Value, cells_of, mask_of, symmetries

PATH = Path(__file__).with_name("book.txt.gz")
SIZE, LINE = 5, 4
MOST_STONES = 4

SYMMETRIES = symmetries(SIZE)


def turned(position: Position, symmetry: Symmetry) -> Position:
    """The position rotated or reflected."""
    mover = mask_of(symmetry[cell] for cell in cells_of(position.mover))
    rival = mask_of(symmetry[cell] for cell in cells_of(position.rival))
    return Position(SIZE, LINE, mover, rival)


def canonical(position: Position) -> Position:
    """The one image of a position that the book holds."""
    return min(turned(position, symmetry) for symmetry in SYMMETRIES)


def encode(book: dict[Position, Value]) -> bytes:
    """The contents of the book's file. No date goes in, so equal books give equal files."""
    rows = (f"{key.mover:x} {key.rival:x} {value:d}\n" for key, value in sorted(book.items()))
    return gzip.compress("".join(rows).encode(), mtime=0)


@cache
def entries() -> dict[Position, Value]:
    """The whole book, read when it is first needed."""
    rows = map(bytes.split, gzip.decompress(PATH.read_bytes()).splitlines())
    return {
        Position(SIZE, LINE, int(mover, 16), int(rival, 16)): Value(int(value))
        for mover, rival, value in rows
    }


def look_up(position: Position) -> Value | None:
    """The position's value for the mover, if the book goes that far."""
    if (position.size, position.line) != (SIZE, LINE) or position.stones > MOST_STONES:
        return None
    return entries()[canonical(position)]
