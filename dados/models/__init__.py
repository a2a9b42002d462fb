"""Dados as stored: a table has its players, their bets and the rolls."""

from dados.models.experiments import Experiment, Trial
from dados.models.players import Player
from dados.models.plays import Bet, Roll
from dados.models.tables import Table

__all__ = ["Bet", "Experiment", "Player", "Roll", "Table", "Trial"]
