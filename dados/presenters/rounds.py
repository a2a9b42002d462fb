"""A match, round by round."""

from collections import Counter, defaultdict
from typing import NamedTuple

from dados.models import Bet, Roll, Table


class Pick(NamedTuple):
    """A number that someone took."""

    name: str
    number: int
    has_won: bool


class PlayedRound(NamedTuple):
    """One round. Matches that format 2 stored have rounds with rolls and no picks."""

    number: int
    picks: list[Pick]
    rolls: list[str]
    winner: str
    score: list[int]  # after it, in seat order


def rounds_of(table: Table) -> list[PlayedRound]:
    """Every round in which something was picked or rolled."""
    bets, rolls = defaultdict[int, list[Bet]](list), defaultdict[int, list[Roll]](list)
    for bet in table.bets.all():
        bets[bet.round].append(bet)
    for roll in table.rolls.all():
        rolls[roll.round].append(roll)
    players, wins, rounds = {p.pk: p for p in table.seats.values()}, Counter[int](), []
    for number in sorted({*bets, *rolls}):
        winner = table.seats.get(rolls[number][-1].winner_seat) if rolls[number] else None
        wins[winner.seat if winner else 0] += 1
        picks = [
            Pick(players[bet.player_id].name, bet.number, players[bet.player_id] == winner)
            for bet in bets[number]
        ]
        faces, score = [str(roll.face) for roll in rolls[number]], [wins[s] for s in table.seats]
        rounds.append(PlayedRound(number, picks, faces, winner.name if winner else "", score))
    return rounds
