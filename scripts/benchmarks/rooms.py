"""The server's CPU for each part of a round, and what a room's size adds."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import median

from scripts.benchmarks import servers
from scripts.benchmarks.report import figure, heading
from tests.rooms import begin, lobby
from tests.servers import Server
from tests.visitors import Reply, Visitor

# Games so long that no move here ends one.
GAMES = {
    "claveseccreta": {"attempts": 12, "keys": "own"},
    "tresenraya": {"size": 5, "line": 5},
    "dados": {"limit": 1000},
}
ROUNDS, CLASS = 5, 60
GUESSES = [f"0{digits}" for digits in ("1234", "5678", "2345", "6789", "3456", "7891")]


class Page:
    """A pupil's or a host's page, which refreshes only when it is told to."""

    def __init__(self, visitor: Visitor, game: str = "") -> None:
        self.visitor, self.game, self.turns = visitor, game, 0

    def act(self) -> Reply:
        """Make a move that does not end the game."""
        self.turns += 1
        if self.game == "claveseccreta":
            return self.visitor.guess(GUESSES[self.turns % len(GUESSES)])
        if self.game == "tresenraya":
            return self.visitor.play(min(set(range(25)) - set(self.visitor.page.marks)))
        if self.turns == 1:
            return self.visitor.act("predict", prediction=7)
        return self.visitor.act("roll", times=10)

    def refresh(self) -> Reply:
        """Fetch the partial, and any page that it leads to."""
        reply = self.visitor.get(self.visitor.path, htmx=True)
        return (
            self.visitor.get(next_page) if (next_page := reply.value("data-next-page")) else reply
        )


def open_room(server: Server, size: int, game: str) -> tuple[Page, list[Page]]:
    """A projector and its pupils, in a new round."""
    host, pupils = lobby(partial(servers.visitor, server), size)
    begin(host, pupils, game, **GAMES[game])
    return Page(host), [Page(pupil, game) for pupil in pupils]


def moves(pupils: list[Page], laps: int) -> Iterator[Page]:
    """The pupils in turn, each once their page offers a move."""
    for _ in range(laps):
        for pupil in pupils:
            if pupil.game != "tresenraya" or "Tu turno" in pupil.refresh().text:
                yield pupil


def run() -> None:
    """Measure each game, by turns with another checkout if one is named."""
    heading(f"Server CPU in a room of {CLASS}, on SQLite")
    with servers.ours() as ours, servers.beside() as other:
        for game in GAMES:
            both = {server: defaultdict(list) for server in (ours, other) if server}
            for _ in range(ROUNDS):
                for server, found in both.items():
                    measure(server, game, found)
            costs, *others = ({k: median(v) for k, v in found.items()} for found in both.values())
            figure(f"{game}: a move", costs["move"] * 1000, "ms")
            figure("  / in a room of 6", costs["move"] / costs["move of 6"], at_most=1.2)
            figure("  the projector's refresh / a move", costs["wall"] / costs["move"], at_most=4)
            figure(
                "  the projector's refresh, uncompressed", costs["bytes"] / 1e3, "KB", at_most=30
            )
            figure("  requests to enter a round", costs["requests"], at_most=2)
            figure("  entering a round / a move", costs["entering"] / costs["move"], at_most=2)
            figure("  ending a round", costs["ending"] * 1000, "ms")
            for theirs in others:
                for part in ("move", "entering", "ending", "starting"):
                    figure(f"  {part} / the other checkout's", costs[part] / theirs[part])


def measure(server: Server, game: str, found: dict[str, list[float]]) -> None:
    """Play a round in one large room and ten small ones, and enter the large one's next."""
    sixes = [pupil for _ in range(10) for pupil in open_room(server, 6, game)[1]]
    host, pupils = open_room(server, CLASS, game)
    for _lap in range(3):
        for name, some in (("move of 6", sixes), ("move", pupils)):
            found[name].append(servers.cpu_each(server, [one.act for one in [*moves(some, 1)]]))
    found["wall"].append(servers.cpu_each(server, [host.refresh] * 30))
    playing = host.visitor.page
    found["ending"].append(servers.cpu_each(server, [partial(host.visitor.act, "end")]))
    servers.wait_until_idle(server)  # while the round is graded
    found["bytes"].append(max(len(page.text.encode()) for page in (playing, host.refresh())))
    for pupil in pupils:
        pupil.refresh()
    start = partial(host.visitor.act, "start", activity=game)
    found["starting"].append(servers.cpu_each(server, [start]))
    before = sum(pupil.visitor.requests for pupil in pupils)
    found["entering"].append(servers.cpu_each(server, [pupil.refresh for pupil in pupils]))
    found["requests"].append((sum(pupil.visitor.requests for pupil in pupils) - before) / CLASS)
    assert all(pupil.visitor.page.state == "playing" for pupil in pupils)
