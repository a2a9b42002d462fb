"""Dados as stored: a table has its players, their bets and the rolls."""

from dados.models.experiments import Experiment, Trial
from dados.models.games import Table
from dados.models.heats import Heat
from dados.models.moves import Bet, Roll
from dados.models.players import Player
from dados.models.problems import DadosAttempt, DadosProblem, DadosSheet

__all__ = [
    "Bet",
    "DadosAttempt",
    "DadosProblem",
    "DadosSheet",
    "Experiment",
    "Heat",
    "Player",
    "Roll",
    "Table",
    "Trial",
]
