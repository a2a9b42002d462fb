import pytest

from tresenraya.rules import CellTaken, Game, GameOver, NoSuchCell, NothingToUndo, lines


def played(*cells, size=3, line=3):
    game = Game(size, line)
    for cell in cells:
        game = game.do_move(cell)
    return game


def test_the_small_board_has_5478_positions_and_255168_games():
    games_from = {}

    def games(game):
        if game.board not in games_from:
            games_from[game.board] = sum(games(game.do_move(c)) for c in game.legal_moves()) or 1
        return games_from[game.board]

    assert games(Game(3, 3)) == 255_168
    assert len(games_from) == 5_478


@pytest.mark.parametrize(
    ("size", "line", "count"),
    [(3, 3, 8), (4, 3, 24), (4, 4, 10), (5, 3, 48), (5, 4, 28), (5, 5, 12)],
)
def test_each_board_has_its_number_of_lines(size, line, count):
    assert len(set(lines(size, line))) == count


def test_a_line_does_not_wrap_round_the_edge():
    assert played(2, 8, 3, 9, 4, size=4).check_win() is None


def test_a_win_ends_the_game_and_names_its_line():
    game = played(0, 2, 1, 4, 8, 6)
    assert (game.check_win(), game.winning_lines, game.legal_moves()) == ("O", ((2, 4, 6),), [])
    with pytest.raises(GameOver):
        game.do_move(3)


def test_moves_and_undo_give_new_games():
    game = played(4)
    assert game.do_move(0).undo() == game == Game(3, 3, (4,))
    with pytest.raises(NothingToUndo):
        game.undo().undo()


@pytest.mark.parametrize(("cell", "error"), [(4, CellTaken), (9, NoSuchCell), (-1, NoSuchCell)])
def test_malformed_and_illegal_moves_are_different_errors(cell, error):
    with pytest.raises(error):
        played(4).do_move(cell)


@pytest.mark.parametrize(("size", "line"), [(2, 2), (3, 4), (5, 2), (6, 4)])
def test_there_are_no_other_boards(size, line):
    with pytest.raises(ValueError, match="There is no"):
        Game(size, line)
