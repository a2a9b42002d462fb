"""The Tres en raya machine beside OpenSpiel's MCTS bot, on 5×5 with lines of 4."""

import subprocess
import sys
from collections.abc import Callable
from functools import cache, partial
from random import Random
from statistics import mean
from time import process_time
from typing import TypeVar

import pyspiel

from scripts.benchmarks.report import figure, heading, percentile
from tresenraya.machine import Level, book, choose_move, review, search
from tresenraya.machine.verdicts import value
from tresenraya.rules import Cell, Game

T = TypeVar("T")

MOST_STONES = 16
POSITIONS_EACH = 30
SIMULATIONS = 2000
GAMES_EACH = 10

# For a new interpreter, where no earlier figure has loaded the book or filled the table.
MEMORY_PROBE = """
import psutil, random, time, tresenraya.rules
process, rng = psutil.Process(), random.Random(0)
start, clock = process.memory_info().rss, time.process_time()
from tresenraya.machine import choose_move, search
seconds, peak = time.process_time() - clock, 0
while search.can_force.cache_info().misses < 10 * search.TABLE_SIZE:
    game = tresenraya.rules.Game(5, 4)
    while not game.is_over:
        game = game.do_move(choose_move(game, rng.choice(["easy", "perfect"]), rng))
    peak = max(peak, process.memory_info().rss - start)
print(seconds, peak)
"""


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


@cache
def openspiel_move(index: int) -> tuple[Cell, float]:
    """OpenSpiel's move in one of the positions, and its CPU seconds once the bot is set up."""
    game = positions()[index]
    mnk = pyspiel.load_game("mnk", {"m": game.size, "n": game.size, "k": game.line})
    state = mnk.new_initial_state()
    for cell in game.moves:
        state.apply_action(cell)
    bot = pyspiel.MCTSBot(
        mnk,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=index),
        uct_c=2,
        max_simulations=SIMULATIONS,
        max_memory_mb=1000,
        solve=True,
        seed=index,
        verbose=False,
    )
    return timed(partial(bot.step, state))


@cache
def openspiel_mean() -> float:
    """The mean CPU seconds of OpenSpiel's move: the yardstick for this computer."""
    return mean(openspiel_move(index)[1] for index in range(len(positions())))


def cold(action: Callable[[], T]) -> tuple[T, float]:
    """Time an action that finds nothing in the search's table."""
    search.can_force.cache_clear()
    return timed(action)


def is_mistake(game: Game, cell: Cell) -> bool:
    """Whether a move gives up a win or a draw."""
    return -value(game.do_move(cell)) < value(game)


def played_game(x: Level, o: Level, rng: Random) -> Game:
    """A whole game between two levels."""
    game = Game(5, 4)
    while not game.is_over:
        game = game.do_move(choose_move(game, x if game.turn == "X" else o, rng))
    return game


def report_speed(seconds: list[float]) -> None:
    """Print what a move costs, beside OpenSpiel's."""
    yardstick, p99 = openspiel_mean(), percentile(seconds, 99)
    figure("OpenSpiel, mean CPU for a move", yardstick * 1000, "ms")
    figure("Perfect, mean CPU for a move", mean(seconds) * 1000, "ms")
    figure("Perfect, p99", p99 * 1000, "ms")
    figure("Perfect, slowest", max(seconds) * 1000, "ms")
    figure("Perfect's mean / OpenSpiel's mean", mean(seconds) / yardstick, at_most=1 / 25)
    figure("Perfect's p99 / OpenSpiel's mean", p99 / yardstick, at_most=1)


def report_mistakes(ours: list[Cell]) -> None:
    """Print how often each engine errs. The judge is our search, which the tests check."""
    games = positions()
    theirs = [openspiel_move(index)[0] for index in range(len(games))]
    risky = sum(any(is_mistake(game, cell) for cell in game.legal_moves()) for game in games)
    figure("Positions where a mistake is possible", risky)
    figure("OpenSpiel's mistakes", sum(map(is_mistake, games, theirs)))
    figure("Perfect's mistakes", sum(map(is_mistake, games, ours)), at_most=0)


def report_reviews() -> None:
    """Print what a review costs, over games between every two levels."""
    rng = Random(0)
    games = [played_game(x, o, rng) for x in Level for o in Level for _ in range(GAMES_EACH)]
    seconds = mean(cold(partial(review, game))[1] for game in games)
    figure("Review of a whole game, mean CPU", seconds * 1000, "ms")
    figure("Review / OpenSpiel's mean", seconds / openspiel_mean(), at_most=10)


def report_footprint() -> None:
    """Print what the engine adds to a process."""
    output = subprocess.check_output([sys.executable, "-c", MEMORY_PROBE])
    seconds, peak = map(float, output.split())
    figure("Import", seconds * 1000, "ms")
    figure("Memory added, after filling the table ten times", peak / 1e6, "MB", at_most=30)


def run() -> None:
    """Print every figure for the machine."""
    heading(f"Tres en raya: {len(positions())} positions of 5×5, line 4, each with a cold table")
    book.entries.cache_clear()
    figure("Reading the book, once for each process", timed(book.entries)[1] * 1000, "ms")
    rng, moves = Random(0), []
    for index, game in enumerate(positions()):
        # The engines take turns, so that a change in the computer's pace falls on both.
        openspiel_move(index)
        moves.append(cold(partial(choose_move, game, Level.PERFECT, rng)))
    report_speed([seconds for _, seconds in moves])
    report_mistakes([cell for cell, _ in moves])
    report_reviews()
    report_footprint()
