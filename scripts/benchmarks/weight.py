"""The bytes that a player's connection carries."""

from scripts.benchmarks import plays, servers
from scripts.benchmarks.report import figure, heading
from tests.browser.chromium import chromium
from tests.browser.traffic import first_visit

GAMES = ("Clave Secreta", "Tres en raya", "Dados")


def run() -> None:
    """Weigh a first visit, from the home page into each game, and the replies to moves."""
    heading("Bytes on the wire, headers included")
    with servers.ours() as server, chromium() as browser:
        for game in GAMES:
            sizes = first_visit(browser, server, game)
            foreign = [url for url in sizes if not url.startswith(server.url)]
            figure(
                f"First visit: home page, then {game}", sum(sizes.values()) / 1000, "KB", at_most=80
            )
            figure("  requests to other hosts", len(foreign), at_most=0)
        largest = max(move().size for move in plays.moves(server))
        figure("Largest reply to a 3×3 move", largest / 1000, "KB", at_most=2)
