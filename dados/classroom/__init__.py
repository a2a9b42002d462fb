"""Dados in a room: an experiment, and the race of sums."""
