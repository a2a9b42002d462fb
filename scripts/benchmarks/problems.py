"""What making a problem costs, in actions' CPU."""

import time
from random import Random
from statistics import mean

from claveseccreta.solver import riddles
from dados.solver import problems as chances
from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading, percentile
from tresenraya.machine import problems

EACH = 300
ENGINES = {"Acertijo": riddles, "Problema": problems, "Dados": chances}


def run() -> None:
    """Make problems of each rung, and time a server's guesses before each rung's."""
    heading(f"Making {EACH} problems of each rung, in actions' CPU")
    with servers.ours() as server:
        servers.cpu_each(server, plays.guesses(server))  # only warms the server up
        for name, engine in ENGINES.items():
            for rung, level in enumerate(engine.RUNGS, 1):
                action = servers.cpu_each(server, plays.guesses(server))
                costs = [seconds_to_make(engine, level, seed) for seed in range(EACH)]
                figure(f"{name}, rung {rung}", mean(costs) * 1000, "ms")
                figure("  mean / an action", mean(costs) / action, at_most=5)
                figure("  p99 / an action", percentile(costs, 99) / action, at_most=150)


def seconds_to_make(engine, level: int, seed: int) -> float:
    """The CPU time of one problem."""
    started = time.process_time()
    engine.make(level, Random(seed))
    return time.process_time() - started
