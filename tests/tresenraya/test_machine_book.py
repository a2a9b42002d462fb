"""The opening book, against the search that made it and against itself."""

import gzip
from random import Random

import pytest

from scripts.make_book import openings
from tresenraya.machine import Value, book, search
from tresenraya.machine.position import Position
from tresenraya.rules import Game, lines


def test_the_book_holds_every_opening_in_a_small_file():
    assert set(book.entries()) == set(openings())
    assert len(book.entries()) == 10_660
    assert book.PATH.stat().st_size < 50_000


def test_the_file_is_what_the_command_writes_for_its_entries():
    assert gzip.decompress(book.encode(book.entries())) == gzip.decompress(book.PATH.read_bytes())


def test_the_eight_symmetries_map_lines_to_lines():
    every_line = set(map(frozenset, lines(book.SIZE, book.LINE)))
    assert len(set(book.SYMMETRIES)) == 8
    for symmetry in book.SYMMETRIES:
        assert {frozenset(symmetry[cell] for cell in line) for line in every_line} == every_line


@pytest.mark.parametrize("value", Value)
def test_a_sample_of_the_book_agrees_with_the_search_however_it_is_turned(value):
    rng = Random(0)
    for position in rng.sample([key for key, held in book.entries().items() if held == value], 12):
        image = book.turned(position, rng.choice(book.SYMMETRIES))
        assert book.look_up(image) == search.value(image) == value


def test_each_value_in_the_book_is_that_of_the_best_move():
    for position, value in book.entries().items():
        if position.stones < book.MOST_STONES:
            replies = [book.look_up(position.play(cell)) for cell in position.empty_cells()]
            assert value == -min(replies), position


@pytest.mark.parametrize("game", [Game(5, 3), Game(4, 4), Game(5, 4, (0, 1, 2, 3, 4))])
def test_the_book_says_nothing_of_other_boards_or_later_positions(game):
    assert book.look_up(Position.of(game)) is None
