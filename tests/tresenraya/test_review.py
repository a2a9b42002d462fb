"""Every sentence of a review, against a plain search of the whole game."""

from functools import cache
from random import Random
from uuid import uuid4

from tresenraya.models import Match
from tresenraya.presenters.drawing import place_of
from tresenraya.presenters.review import ReviewPresenter
from tresenraya.rules import Game


def free(game):
    return [cell for cell in range(9) if cell not in game.moves]


@cache
def worth(game, cell):
    """1, 0 or -1 for whoever marks that cell, if both then play their best."""
    after = game.do_move(cell)
    if after.is_over:
        return int(bool(after.check_win()))
    after = Game(3, 3, arranged(after.moves))
    return -max(worth(after, reply) for reply in free(after))


def arranged(moves):
    """The same position, whatever the order in which each side marked its cells."""
    cells = list(moves)
    cells[::2], cells[1::2] = sorted(moves[::2]), sorted(moves[1::2])
    return tuple(cells)


def test_each_remark_is_true_of_its_position(db):
    rng, visitor, said = Random(0), uuid4(), set()
    for _ in range(40):
        match, positions = Match.start(visitor, 3, 3, "local", "X"), []
        while not match.is_over:
            positions.append(match.game)
            match.play(visitor, match.version, rng.choice(free(match.game)))
        review = ReviewPresenter(match, visitor, None)
        for remark, game, cell in zip(review.remarks, positions, match.game.moves, strict=True):
            values = {place_of(one, 3): worth(game, one) for one in free(game)}
            best = max(values.values())
            lost = {1: "deja escapar la victoria", 0: "deja escapar el empate"}
            assert remark.fault == (lost[best] if worth(game, cell) < best else "")
            assert values[remark.better or remark.place] == best
            said.add(remark.fault)
        assert review.mistakes == sum(bool(remark.fault) for remark in review.remarks)
    assert len(said) == 3
