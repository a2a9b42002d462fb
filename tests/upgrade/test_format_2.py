"""A site as commit 5a80014 left it opens whole, and its players play on.

All of it happened at least a week ago.
"""

import re

import pytest

from tests.rooms import begin, enter, finish_round, free_names, results, totals
from tests.servers import eventually
from tests.upgrade.stored import Stored, keep_lessons_on

STORED = Stored(2)
PATHS, SEEN = STORED.facts["paths"], STORED.facts["seen"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with STORED.served(tmp_path_factory.mktemp("upgrade") / "data") as server:
        keep_lessons_on(server)
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def visit(server):
    """Opens a stored game with the cookie that a device had, as one of its players."""

    def visit(device, game, player=None):
        visitor = server.visitor()
        visitor.cookies |= STORED.facts["cookies"][device]
        if player is not None:
            tags = re.findall(r'name="switch"\s+value="(\w+)"', visitor.get("/").text)
            visitor.post("/perfil/switch", switch=tags[player])
        assert visitor.get(PATHS[game]).status == 200
        return visitor

    return visit


def listed(visitor):
    ids = visitor.get("/partidas/").values("data-game")
    return {name for name, path in PATHS.items() if path.split("/")[2] in ids}


CARMENS = {"reviewed", "daily lost", "machine", "online", "match", "match won"}


@pytest.mark.parametrize(
    ("device", "player", "name", "games"),
    [
        ("tablet", 0, "Carmen", CARMENS),
        ("tablet", 1, "Óscar", {"tres won"}),
        ("tablet", None, "Lucía", {"online"}),
        ("phone", None, "Carmen", CARMENS),
    ],
)
def test_each_player_of_each_device_keeps_their_name_and_games(visit, device, player, name, games):
    visitor = visit(device, "online", player)
    assert name in visitor.get("/perfil/").values("value")
    assert listed(visitor) == games


def test_finished_games_keep_their_results_and_reviews(visit, server):
    assert server.query("SELECT count(*) FROM claveseccreta_review") == [(3,)]
    carmen = visit("phone", "reviewed")
    assert (carmen.page.state, len(carmen.page.values("data-clue"))) == ("won", 15)
    review = carmen.get(f"{carmen.path}repaso/")
    assert [review.values("data-skill"), review.values("data-luck")] == SEEN["grades"]
    assert carmen.get("/clave-secreta/dia/2024-02-29/").state == "lost"
    assert len(carmen.get(f"{PATHS['daily lost']}repaso/").values("data-skill")) == 6
    won = visit("tablet", "tres won", 1).page
    assert (won.state, len(won.marks), "Abuela" in won.words) == ("won", 5, True)


def test_tres_en_raya_plays_on_from_either_linked_device(visit):
    assert len(visit("tablet", "machine", 0).play(8).marks) == 4
    assert visit("phone", "online").play(0).marks == {4: "X", 0: "O"}
    assert visit("tablet", "online").play(8).marks == {4: "X", 0: "O", 8: "X"}


def test_a_finished_match_keeps_its_score_and_winner(visit):
    carmen = visit("phone", "match won")
    assert carmen.page.values("data-score") == SEEN["match won scores"]
    assert carmen.get(carmen.action("winner")).value("data-winner") == SEEN["match winner"]
    assert SEEN["match winner"] in carmen.get(PATHS["match won"].removesuffix("/play")).words


def test_a_match_plays_on_from_the_middle_of_its_fourth_round(visit):
    carmen = visit("phone", "match")
    assert carmen.page.values("data-score") == SEEN["match scores"]
    assert [carmen.act("bet", bet=number).status for number in (5, 6, 7)] == [422, 200, 200]
    assert sum(map(int, carmen.act("roll").values("data-score"))) == 4
    state = carmen.get(PATHS["match"].removesuffix("/play")).words
    assert (state.count("no se guardaron"), state.count("★")) == (3, 1)


def test_the_admin_logs_in_and_opens_every_game(server):
    admin, login = server.visitor(), {"username": "profe", "password": "tiza-y-pizarra"}
    assert admin.post("/admin/login/?next=/admin/", **login).path == "/admin/"
    models = {
        "sala": "classroom/classroom",
        "clave-secreta": "claveseccreta/board",
        "tres-en-raya": "tresenraya/match",
        "game": "dados/table",
    }
    for path in PATHS.values():
        kind, id = path.split("/")[1:3]
        address = f"/admin/{models[kind]}/{id}/change/"
        page = admin.get(address)
        assert (page.status, page.path) == (200, address)


def test_a_class_keeps_its_totals_and_its_seats_and_plays_another_round(visit, server):
    host, before = visit("host", "class"), SEEN["class totals"]
    assert totals(host) == before
    assert set(before) == {"Ana", "Luis", "Eva", "Hugo", "Sara", "Noa"}
    assert host.get(f"{host.path}resultados.xlsx").text.startswith("PK")
    assert "sacado" in visit("iker", "class").page.words
    assert visit("luis", "luis's first race").page.state == "won"
    assert "/2" in host.get(f"{host.path}resultados/?curso").words

    assert free_names(visit("sara", "class").page) == ["Sara", "Ana", "Eva", "Hugo", "Luis", "Noa"]
    seats = {"claimant": "Eva", "hugo's new phone": "Hugo", "noa": "Noa"}
    players = [visit(device, "class") for device in seats]
    for player, name in zip(players, seats.values(), strict=True):
        enter(player, host, name)
    begin(host, players, "claveseccreta")
    for player in players:
        assert player.guess(server.secret(player.path)).state == "won"
    finish_round(host)
    after = before | {name: before[name] + 10 for name in ("Eva", "Hugo", "Noa")}
    assert totals(host) == after

    host.post(f"{host.path}void", round=3, on=0)
    host.get(PATHS["class"])
    assert totals(host) == {name: points + 9 for name, points in after.items()}


def test_stored_rounds_are_graded_when_first_looked_at(visit):
    host = visit("host", "nicknames")
    eventually(lambda: len(host.get(f"{host.path}resultados/").values("data-skill")) == 1)
    assert sorted(results(host).values()) == [[7], [10]]  # a win at one guess shows no skill


def test_random_nicknames_stay_until_the_host_gives_the_names_back(visit):
    host = visit("host", "nicknames")
    assert totals(host) == SEEN["nicknames totals"]
    host.act("nicknames", on=0)
    assert totals(host) == {"Ana": 10, "Luis": 7}


def test_an_open_race_is_finished(visit, server):
    luis, host = visit("luis", "open race"), visit("host", "open race")
    assert len(luis.page.values("data-clue")) == 10
    assert luis.guess(server.secret(luis.path)).state == "won"
    assert finish_round(host).status == 200
    assert totals(host) == {"Ana": 9, "Luis": 8, "Eva": 0}


def test_an_open_tournament_is_finished(visit):
    x = visit("x", "open tournament")
    assert x.page.marks == {0: "X", 3: "O", 1: "X", 4: "O"}
    assert x.play(2).state == "won"
    cookies = STORED.facts["cookies"]
    winner, loser = ("Ana", "Luis") if cookies["x"] == cookies["ana"] else ("Luis", "Ana")
    assert totals(visit("host", "open tournament")) == {winner: 10, loser: 0}


def test_an_open_experiment_is_finished(visit):
    luis = visit("luis", "open experiment")
    assert luis.act("roll", times=10).status == 200
    host = visit("host", "open experiment")
    assert "Tiradas de la clase: 110" in host.page.words
    assert finish_round(host).status == 200
    assert totals(host) == {"Ana": 10, "Luis": 5, "Eva": 0}
