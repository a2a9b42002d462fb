"""The machine's play and reviews, against a minimax that shares no code with it."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import pytest

from tresenraya.machine import Level, Value, Verdict, best_move, choose_move, review, search
from tresenraya.machine.position import Position
from tresenraya.machine.verdicts import value
from tresenraya.rules import Game, GameOver, lines

LARGER_BOARDS = [(4, 3), (4, 4), (5, 3), (5, 4), (5, 5)]
BOARDS = [(3, 3), *LARGER_BOARDS]


@cache
def plain_search(size, line, mover, rival):
    """The mover's score with no pruning: positive wins, and the sooner the larger."""
    empty = set(range(size**2)) - mover - rival
    if any(map(rival.issuperset, lines(size, line))):
        return -1 - len(empty)
    return max((-plain_search(size, line, rival, mover | {cell}) for cell in empty), default=0)


def score(game):
    mover, rival = frozenset(game.moves[-2::-2]), frozenset(game.moves[::-2])
    return plain_search(game.size, game.line, mover, rival)


def minimax(game):
    return (score(game) > 0) - (score(game) < 0)


def quiet_position(size, line, stones, rng):
    """Random moves that avoid threats, since a threat leaves the search nothing to do."""
    game = Game(size, line)
    while len(game.moves) < stones:
        children = [game.do_move(cell) for cell in game.legal_moves()]
        rng.shuffle(children)
        game = min(children, key=lambda child: (child.is_over, threatens(child)))
        if game.is_over:
            game = Game(size, line)
    return game


def threatens(game):
    held, taken = set(game.moves[::-2]), set(game.moves)
    gaps = (set(line) - held for line in lines(game.size, game.line))
    return any(len(gap) == 1 and not gap & taken for gap in gaps)


def every_3x3_position():
    layer = [Game()]
    while layer:
        yield from layer
        children = (game.do_move(cell) for game in layer for cell in game.legal_moves())
        layer = list({child.board: child for child in children if not child.is_over}.values())


def play_out(game, x, o, rng):
    while not game.is_over:
        game = game.do_move(choose_move(game, x if game.turn == "X" else o, rng))
    return game


def moves_seen(game, level):
    return {choose_move(game, level, Random(seed)) for seed in range(60)}


def assert_exact(game, rng):
    assert value(game) == minimax(game), game
    for cell in (choose_move(game, Level.PERFECT, rng), best_move(game)):
        # Equal scores mean the same result, and also the quickest win or the slowest loss.
        assert -score(game.do_move(cell)) == score(game), (game, cell)


def test_perfect_and_the_hint_agree_with_minimax_on_every_3x3_position():
    rng = Random(0)
    games = list(every_3x3_position())
    assert len(games) == 4520
    for game in games:
        assert_exact(game, rng)


@pytest.mark.parametrize(("size", "line"), LARGER_BOARDS)
def test_perfect_and_the_hint_agree_with_minimax_late_on_larger_boards(size, line):
    rng = Random(0)
    for empty in [1, 2, 3, 4, 5, 6, 7, 8] * 4:
        assert_exact(quiet_position(size, line, size**2 - empty, rng), rng)


@pytest.mark.parametrize(("size", "line"), BOARDS)
def test_the_opener_wins_lines_of_3_on_larger_boards_and_the_rest_are_draws(size, line):
    known = Value.WIN if line == 3 and size > 3 else Value.DRAW
    assert search.value(Position(size, line)) == known
    game = play_out(Game(size, line), Level.PERFECT, Level.PERFECT, Random(0))
    assert len(game.moves) == (5 if known == Value.WIN else size**2)
    assert game.check_win() == ("X" if known == Value.WIN else None)


@pytest.mark.parametrize("level", Level)
def test_every_level_prefers_a_win_to_a_block(level):
    assert moves_seen(Game(5, 4, (0, 20, 1, 21, 2, 22)), level) == {3}


@pytest.mark.parametrize("level", ["medium", "perfect"])
def test_medium_and_perfect_block_even_when_lost(level):
    assert moves_seen(Game(5, 4, (11, 0, 12, 24, 13)), level) == {10, 14}


def test_the_hint_wins_at_once_and_blocks_when_lost():
    assert best_move(Game(5, 4, (0, 20, 1, 21, 2, 22))) == 3
    assert best_move(Game(5, 4, (11, 0, 12, 24, 13))) in {10, 14}


@pytest.mark.parametrize(("size", "line"), [(3, 3), (5, 3), (5, 4), (5, 5)])
def test_the_hint_opens_in_the_centre(size, line):
    assert best_move(Game(size, line)) == size**2 // 2


def test_easy_overlooks_threats():
    assert moves_seen(Game(3, 3, (0, 4, 1)), Level.EASY) == {2, 3, 5, 6, 7, 8}


def test_medium_falls_for_a_fork_that_perfect_avoids():
    opposite_corners = Game(3, 3, (0, 4, 8))
    assert moves_seen(opposite_corners, Level.MEDIUM) >= {2, 6}
    assert moves_seen(opposite_corners, Level.PERFECT) == {1, 3, 5, 7}


@pytest.mark.parametrize(("size", "line"), [(3, 3), (5, 4)])
@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("perfect", "medium")])
def test_each_level_beats_the_one_below(size, line, stronger, weaker):
    rng = Random(0)
    winners = []
    for sides in [{"X": stronger, "O": weaker}, {"X": weaker, "O": stronger}] * 20:
        winners.append(sides.get(play_out(Game(size, line), *sides.values(), rng).check_win()))
    assert winners.count(stronger) >= winners.count(weaker) + 4
    assert stronger != "perfect" or weaker not in winners


@pytest.mark.parametrize(("size", "line"), BOARDS)
def test_perfect_varies_its_opening(size, line):
    assert len(moves_seen(Game(size, line), Level.PERFECT)) >= 4


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="expert"):
        choose_move(Game(), "expert", Random(0))


@pytest.mark.parametrize("moves", [(0, 3, 1, 4, 2), (0, 4, 8, 1, 7, 6, 2, 5, 3)])
def test_a_finished_game_has_no_move_and_no_hint(moves):
    with pytest.raises(GameOver):
        choose_move(Game(3, 3, moves), Level.EASY, Random(0))
    with pytest.raises(GameOver):
        best_move(Game(3, 3, moves))


def test_a_review_of_an_unfinished_game_marks_the_move_that_lost_the_draw():
    assert review(Game()) == ()
    assert review(Game(3, 3, (0, 1))) == (
        Verdict(0, Value.DRAW, Value.DRAW, None),
        Verdict(1, Value.DRAW, Value.LOSS, 4),
    )


def test_reviews_agree_with_minimax():
    rng = Random(0)
    for _ in range(100):
        played, game = play_out(Game(), Level.EASY, Level.EASY, rng), Game()
        for cell, verdict in zip(played.moves, review(played), strict=True):
            before, after = minimax(game), -minimax(game.do_move(cell))
            assert (verdict.cell, verdict.before, verdict.after) == (cell, before, after)
            assert (verdict.better is not None) == (after < before)
            if verdict.better is not None:
                assert -minimax(game.do_move(verdict.better)) == before
            game = game.do_move(cell)


def test_a_review_finds_no_fault_in_perfect_play_and_no_move_that_gains():
    rng = Random(0)
    for _ in range(10):
        verdicts = review(play_out(Game(5, 4), Level.EASY, Level.PERFECT, rng))
        assert all(verdict.after <= verdict.before for verdict in verdicts)
        assert all(verdict.better is None for verdict in verdicts[1::2])


def test_threads_that_share_the_table_play_as_one_thread_does():
    def play(seed):
        return play_out(Game(5, 4), Level.PERFECT, Level.PERFECT, Random(seed % 8))

    alone = [play(seed) for seed in range(16)]
    search.can_force.cache_clear()
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(play, range(16))) == alone


def test_the_table_stops_growing_at_its_bound():
    search.can_force.cache_clear()
    rng = Random(0)
    while search.can_force.cache_info().misses < 2 * search.TABLE_SIZE:
        value(quiet_position(5, 4, 5, rng))
    assert search.can_force.cache_info().currsize == search.TABLE_SIZE
