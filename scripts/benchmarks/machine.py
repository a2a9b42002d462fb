"""The Tres en raya machine beside OpenSpiel's MCTS bot, on 5×5 with lines of 4."""

from collections.abc import Callable
from functools import cache, partial
from random import Random
from statistics import mean
from time import process_time
from typing import TypeVar

import pyspiel

from tresenraya.rules import Cell, Game

T = TypeVar("T")

MOST_STONES = 16
POSITIONS_EACH = 15
SIMULATIONS = 2000


def timed(action: Callable[[], T]) -> tuple[T, float]:
    """What an action returns, and the CPU seconds that it takes."""
    start = process_time()
    result = action()
    return result, process_time() - start


def random_position(stones: int, rng: Random) -> Game:
    """An unfinished game of this many random moves."""
    while True:
        game = Game(5, 4)
        while len(game.moves) < stones and not game.is_over:
            game = game.do_move(rng.choice(game.legal_moves()))
        if not game.is_over:
            return game


@cache
def positions() -> list[Game]:
    """The positions that both engines face: as many for each number of stones."""
    rng = Random(0)
    return [
        random_position(stones, rng)
        for stones in range(MOST_STONES + 1)
        for _ in range(POSITIONS_EACH)
    ]


def openspiel_move(game: Game, seed: int) -> tuple[Cell, float]:
    """OpenSpiel's move and its CPU seconds, without the time to set up the bot."""
    mnk = pyspiel.load_game("mnk", {"m": game.size, "n": game.size, "k": game.line})
    state = mnk.new_initial_state()
    for cell in game.moves:
        state.apply_action(cell)
    bot = pyspiel.MCTSBot(
        mnk,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=2,
        max_simulations=SIMULATIONS,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
    )
    return timed(partial(bot.step, state))


@cache
def openspiel_moves() -> list[tuple[Cell, float]]:
    """OpenSpiel's move and CPU seconds in each position."""
    return [openspiel_move(game, seed) for seed, game in enumerate(positions())]


@cache
def openspiel_mean() -> float:
    """The mean CPU seconds of OpenSpiel's move: the yardstick for this computer."""
    return mean(seconds for _, seconds in openspiel_moves())
