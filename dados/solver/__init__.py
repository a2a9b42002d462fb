"""The exact engine: dice, events and the race of sums. `docs/dice.md` gives its method."""

from dados.solver.dice import (
    ORDINARY,
    ORDINARY_PAIR,
    Dice,
    Die,
    Roll,
    as_dice,
    chances,
    likeliest,
    prediction_points,
    rolls,
    throw,
    ways,
)
from dados.solver.events import Cell, Event, Measure
from dados.solver.machine import Level, choose_placing
from dados.solver.race import COUNTERS, Odds, Placing, best_placing, expected_rolls, left, odds
from dados.solver.stock import STOCK, next_pair

__all__ = [
    "COUNTERS",
    "ORDINARY",
    "ORDINARY_PAIR",
    "STOCK",
    "Cell",
    "Dice",
    "Die",
    "Event",
    "Level",
    "Measure",
    "Odds",
    "Placing",
    "Roll",
    "as_dice",
    "best_placing",
    "chances",
    "choose_placing",
    "expected_rolls",
    "left",
    "likeliest",
    "next_pair",
    "odds",
    "prediction_points",
    "rolls",
    "throw",
    "ways",
]
