"""Batches of requests to time. Making a batch sets up its games, so that only play is timed."""

from collections.abc import Callable
from functools import partial

from scripts.benchmarks.servers import visitor
from tests.keys import wrong_guesses
from tests.rooms import begin, lobby
from tests.servers import Server
from tests.visitors import Reply, Visitor

Batch = list[Callable[[], Reply]]

A_DRAW = (0, 1, 2, 4, 3, 5, 7, 6, 8)


def moves(server: Server) -> Batch:
    """Whole 3×3 games, from the first move to the last."""
    players = [visitor(server) for _ in range(12)]
    for player in players:
        player.tres()
    return [partial(player.play, cell) for player in players for cell in A_DRAW]


def guesses(server: Server) -> Batch:
    """Whole games of six guesses."""
    batch: Batch = []
    for player in [visitor(server) for _ in range(16)]:
        secret = server.secret(player.clave().path)
        batch += [partial(player.guess, guess) for guess in (*wrong_guesses(secret, 5), secret)]
    return batch


def rolls(server: Server) -> Batch:
    """First rolls, half of which win."""
    players = [visitor(server) for _ in range(50)]
    for player in players:
        player.dados()
        player.act("bet", bet1=1, bet2=2, bet3=3)
    return [partial(player.act, "roll") for player in players]


def _racers(server: Server, count: int) -> list[Visitor]:
    """Players who have each begun a race against the machine, with other dice."""
    players = [visitor(server) for _ in range(count)]
    for player in players:
        player.post("/dados/carrera/", dice="other")
    return players


def _place(player: Visitor) -> Reply:
    """Put a counter on each of the six lowest sums."""
    return player.act("place", seat=1, bet=player.page.values("data-sum")[:6])


def placings(server: Server) -> Batch:
    """Placings that complete the field."""
    return [partial(_place, player) for player in _racers(server, 50)]


def race_rolls(server: Server) -> Batch:
    """Races of five single rolls, which cannot end one, and then one to the end."""
    batch: Batch = []
    for player in _racers(server, 16):
        _place(player)
        batch += [*[partial(player.act, "roll")] * 5, partial(player.act, "roll", all=1)]
    return batch


def _pupils(server: Server, activity: str) -> list[Visitor]:
    """A class of 24, each on their game of a new round."""
    host, pupils = lobby(partial(visitor, server), 24)
    begin(host, pupils, activity)
    return pupils


def guesses_in_a_room(server: Server) -> Batch:
    """Each pupil's whole game of six guesses."""
    batch: Batch = []
    for pupil in _pupils(server, "claveseccreta"):
        secret = server.secret(pupil.path)
        batch += [partial(pupil.guess, guess) for guess in (*wrong_guesses(secret, 5), secret)]
    return batch


def placings_in_a_room(server: Server) -> Batch:
    """Each pupil's placing."""
    return [partial(_place, pupil) for pupil in _pupils(server, "carrera")]


def visits(path: str, server: Server) -> Batch:
    """A page, seen by someone who has played each game."""
    player = visitor(server)
    player.tres()
    player.dados()
    for _ in range(5):
        player.guess(server.secret(player.clave().path))
    return [partial(player.get, path)] * 100
