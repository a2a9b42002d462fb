"""Whether a player's own pages slow down as their games pile up."""

from contextlib import ExitStack
from functools import partial
from statistics import mean

from scripts.benchmarks import servers
from scripts.benchmarks.report import figure, heading

SIZES = (50, 5000)
ROUNDS = 6
PAGES = {
    "The home page": "/",
    "Mis partidas": "/partidas/",
    "Statistics": "/clave-secreta/estadisticas/",
}


def run() -> None:
    """Time each page by turns for a player of a few games and one of many."""
    heading(f"A player of {SIZES[1]:,} games, as a ratio to one of {SIZES[0]}")
    with ExitStack() as stack:
        sites = [stack.enter_context(servers.ours()) for _ in SIZES]
        players = [servers.visitor(site) for site in sites]
        for size, site, player in zip(SIZES, sites, players, strict=True):
            player.clave()
            fill = f"fill({size}, Board.objects.get().visitor)"
            site.python(f"from scripts.benchmarks.filler import fill; {fill}")
        for name, path in PAGES.items():
            rounds = [
                [
                    servers.cpu_each(s, [partial(p.get, path)] * 50)
                    for s, p in zip(sites, players, strict=True)
                ]
                for _ in range(ROUNDS + 1)
            ]
            few, many = map(mean, zip(*rounds[1:], strict=True))
            figure(f"{name}, {SIZES[0]} games", few * 1000, "ms")
            figure(f"{name}: CPU", many / few, at_most=1.5)
            few, many = (player.get(path).size for player in players)
            figure(f"{name}: bytes", many / few, at_most=1.5)
