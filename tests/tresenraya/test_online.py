import pytest
from django.utils import timezone

from config.core.models import PATIENCE
from tests.tresenraya.test_playing import score
from tresenraya.models import Match


@pytest.fixture
def seated(ana, luis):
    luis.get(ana.tres(opponent="online").path)
    luis.act("join")
    ana.reload()


def take_turns(*moves):
    for player, cell in moves:
        player.reload()
        reply = player.play(cell)
    return reply


def test_opening_the_invitation_takes_no_seat(ana, luis, eva):
    assert ana.tres(opponent="online").value("data-invite") == f"http://testserver{ana.path}"
    assert eva.get(ana.path).state == "waiting"
    assert ana.play(0).status == 422
    luis.get(ana.path)
    assert luis.act("join").state == "playing"
    assert eva.act("join").status == 403


def test_each_player_moves_only_their_own_mark(seated, ana, luis):
    assert luis.play(0).status == 403
    assert ana.play(0).marks == {0: "X"}
    assert ana.play(1).status == 403


def test_undo_needs_the_rivals_consent(seated, ana, luis):
    take_turns((ana, 0), (luis, 4), (ana, 8), (luis, 2))
    ana.reload()
    assert len(ana.act("undo").marks) == len(ana.act("undo").marks) == 4
    assert "Aceptar" in luis.reload().text
    assert len(luis.act("decline").marks) == 4
    ana.reload()
    ana.act("undo")
    luis.reload()
    assert luis.act("undo").marks == {0: "X", 4: "O"}


def test_a_move_drops_the_request_to_undo(seated, ana, luis):
    ana.play(0)
    ana.act("undo")
    assert "Aceptar" not in take_turns((luis, 4)).text


def test_resigning_gives_the_game_to_the_rival_for_good(seated, ana, luis):
    ana.play(0)
    assert ana.act("resign").state == "lost"
    assert luis.reload().state == "won"
    assert ana.act("undo").status == 422


def let_a_minute_pass():
    Match.objects.update(moved_at=timezone.now() - PATIENCE)


@pytest.mark.parametrize(("action", "result"), [("leave", [0, 0, 0]), ("claim", [1, 0, 0])])
def test_whoever_waits_a_minute_may_void_the_game_or_claim_it(seated, ana, luis, action, result):
    assert 0 < int(take_turns((ana, 0), (luis, 4), (ana, 8)).value("data-countdown")) <= 60
    assert ana.act("claim").status == 422
    let_a_minute_pass()
    assert "Reclamar la victoria" in ana.act("undo").words
    assert score(ana.act(action)) == result


def test_stalling_on_ones_own_turn_gains_nothing(seated, ana, luis):
    take_turns((ana, 0), (luis, 4))
    let_a_minute_pass()
    assert "tu rival ya puede terminar" in ana.reload().words
    assert ana.act("claim").status == 422
    assert score(ana.act("leave")) == [0, 0, 1]


def test_a_game_that_one_never_moved_in_costs_nothing(seated, ana, luis):
    ana.play(0)
    let_a_minute_pass()
    assert ana.act("claim").status == 422
    luis.reload()
    assert score(luis.act("leave")) == [0, 0, 0]


def test_a_rematch_is_an_offer_that_only_the_rival_can_answer(seated, ana, luis, eva):
    ana.act("resign")
    assert ana.act("restart").state == "waiting"
    eva.get(ana.path)
    assert eva.act("join").status == 403
    page = luis.reload()
    assert (page.value("data-next-page"), "ofrecen la revancha" in page.words) == (None, True)
    assert ana.path in luis.get("/").values("href")
    assert "Nueva partida" in luis.post(f"{ana.path}leave").words
    assert ("No hay revancha" in ana.reload().words, score(ana.page)) == (True, [1, 0, 0])


def test_names_show_in_the_invitation_the_turn_and_the_result(ana, luis):
    ana.tres(opponent="online")
    ana.act("name", name="Ana")
    assert "Ana te invita" in luis.get(ana.path).words
    assert "Turno de Ana (X)" in luis.act("join", name="<Luis>").words
    assert "Gana Ana: <Luis> se ha rendido" in luis.act("resign").words
    assert "<Luis>" in luis.get(ana.tres(opponent="online").path).values("value")


def test_leaving_a_rival_who_is_there_is_resigning(seated, ana):
    ana.play(0)
    assert score(ana.act("leave")) == [0, 0, 1]


def test_a_rematch_swaps_who_opens_and_keeps_the_score(seated, ana, luis):
    assert ana.act("restart").status == 422
    take_turns((ana, 0), (luis, 3), (ana, 1), (luis, 4), (ana, 2))
    luis.reload()
    assert ana.act("restart").path == luis.act("restart").path
    assert Match.objects.count() == 2
    ana.reload()
    assert ana.play(0).status == 403
    assert score(luis.play(0)) == [0, 0, 1]


def test_a_request_says_how_much_it_takes_back_and_its_refusal_is_told(seated, ana, luis):
    take_turns((ana, 0), (luis, 4))
    ana.reload()
    assert "deshacer dos jugadas" in ana.act("undo").words
    assert "su jugada y la tuya" in luis.reload().words
    luis.act("decline")
    assert "no acepta deshacer" in ana.reload().words
    assert "no acepta" not in ana.play(8).words


def test_the_record_is_kept_against_each_level_and_each_named_rival(seated, ana, luis):
    luis.act("name", name="Luis")
    luis.act("resign")
    ana.tres(x_name="Noa", o_name="Eva")
    ana.play(0, 3, 1, 4, 2)
    reply = ana.tres(opponent="perfect", size=4, line=3, side="O")
    while reply.state == "playing":
        reply = ana.play(min(set(range(16)) - set(reply.marks)))
    words = ana.get("/tres-en-raya/estadisticas/").words
    for line in ("fácil 0 0 0", "perfecta 0 0 1", "Luis 1 0 0", "Noa 1 0 0", "Eva 0 0 1"):
        assert line in words
