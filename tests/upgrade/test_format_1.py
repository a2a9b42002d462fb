"""A site as commit 38e998f left it opens whole, and its visitors play on."""

import pytest

from tests.rooms import totals
from tests.upgrade.stored import Stored, keep_lessons_on

STORED = Stored(1)
FACTS = STORED.facts


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with STORED.served(tmp_path_factory.mktemp("upgrade") / "data") as server:
        keep_lessons_on(server)
        yield server


@pytest.fixture
def visit(server):
    """Opens a stored game with the cookie that its visitor had."""

    def visit(name, game):
        visitor = server.visitor()
        visitor.cookies["visitor"] = FACTS["cookies"][name]
        assert visitor.get(FACTS["paths"][game]).status == 200
        return visitor

    return visit


@pytest.mark.parametrize(
    ("name", "game", "state", "attribute", "count"),
    [
        ("ana", "clave won", "won", "data-clue", 15),
        ("ana", "daily lost", "lost", "data-clue", 30),
        ("ana", "tres won", "won", "data-mark", 5),
        ("ana", "online resigned", "lost", "data-mark", 1),
        ("luis", "online resigned", "won", "data-mark", 1),
        ("eva", "dados won", "won", "data-winner", 1),
    ],
)
def test_a_finished_game_keeps_its_result(visit, name, game, state, attribute, count):
    page = visit(name, game).page
    assert (page.state, len(page.values(attribute))) == (state, count)


def test_a_board_plays_on(visit, server):
    ana = visit("ana", "counts")
    assert ana.page.value("data-hint")
    assert "Victoria en 3 intentos" in ana.guess(server.secret(ana.path)).text


def test_a_stored_game_gets_its_grades_and_its_day_the_same_key(visit, server):
    ana, eva = visit("ana", "daily lost"), visit("eva", "invitation")
    assert len(ana.get(f"{ana.path}repaso/").values("data-skill")) == 6
    ((day,),) = server.query("SELECT day FROM claveseccreta_puzzle WHERE day IS NOT NULL")
    assert server.secret(eva.post(f"/clave-secreta/dia/{day}/").path) == ana.page.value(
        "data-secret"
    )


def test_a_challenge_plays_on(visit, server):
    luis = visit("luis", "challenge")
    assert FACTS["paths"]["clave won"] in luis.guess(server.secret(luis.path)).values("href")


def test_a_room_finishes_its_round_and_starts_another(visit, server):
    luis = visit("luis", "room")
    assert luis.path == FACTS["paths"]["round 2 unfinished"]
    assert luis.guess(server.secret(luis.path)).state == "won"
    assert totals(visit("host", "room")) == {"Ana": 18, "Luis": 9}
    assert visit("eva", "empty room").act("join", nickname="Eva").status == 200
    assert "sacado" in visit("eva", "room").page.text
    assert visit("host", "room").act("start").state == "playing"
    assert visit("ana", "room").page.state == "playing"
    assert visit("host", "empty room").page.state == "waiting"


def test_tres_en_raya_plays_on(visit):
    assert visit("ana", "tres next").play(0).marks == {4: "X", 0: "O"}
    assert len(visit("ana", "machine").play(8).marks) == 4
    assert visit("ana", "online").play(4).marks == {0: "X", 4: "O"}
    assert visit("eva", "invitation").act("join").state == "playing"


def test_dados_plays_on(visit):
    assert visit("eva", "dados won").page.value("data-winner") == "李"
    luis = visit("luis", "dados shared")
    luis.act("bet", bet2=2)
    assert luis.roll_to_the_end().values("data-roll")[-1] in "123"


def test_the_admin_logs_in(server):
    login = {"username": "profe", "password": "tiza-y-pizarra"}
    assert server.visitor().post("/admin/login/?next=/admin/", **login).path == "/admin/"
