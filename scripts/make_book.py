"""Regenerate the machine's opening book from the search: `python -m scripts.make_book`."""

from tresenraya.machine import book, search
from tresenraya.machine.position import Position


def openings() -> list[Position]:
    """Every position that the book covers, once for all its rotations and reflections."""
    layers = [{Position(book.SIZE, book.LINE)}]
    for _ in range(book.MOST_STONES):
        children = (parent.play(cell) for parent in layers[-1] for cell in parent.empty_cells())
        layers.append({book.canonical(child) for child in children})
    return [position for layer in layers for position in sorted(layer)]


def main() -> None:
    """Solve every opening and write the book."""
    positions = openings()
    print(f"Solving {len(positions):,} positions, which takes some minutes", flush=True)
    values = {position: search.value(position) for position in positions}
    size = book.PATH.write_bytes(book.encode(values))
    print(f"Wrote {size:,} bytes to {book.PATH}")


if __name__ == "__main__":
    main()
