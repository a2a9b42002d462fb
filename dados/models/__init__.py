"""Dados as stored: a table has its players, their bets and the rolls."""

from config.core.queries import Lookup
from dados.models.experiments import Experiment, Trial
from dados.models.players import Player
from dados.models.plays import Bet, Roll
from dados.models.tables import Table

__all__ = ["Bet", "Experiment", "Player", "Roll", "Table", "Trial"]

# Deprecated: query the models.
TABLES = Lookup(Table.objects.all())
PLAYERS = Lookup(Player.objects.all(), "table")
FACES = Lookup(Roll.objects.values_list("face", flat=True), "table")
