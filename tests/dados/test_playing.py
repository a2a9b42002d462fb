import html
from random import Random

import pytest

from dados import rules
from dados.models import Bet, Player, Table

STATE, WINNER = "/game/fffff-ggg-jjjjj", "/game/fffff-ggg-jjjjj/winner"


@pytest.fixture
def rolls(monkeypatch):
    """The faces that the die will show."""
    faces = []
    monkeypatch.setattr(rules, "roll", lambda rng: faces.pop(0))
    return faces


def test_the_die_has_six_faces():
    rng = Random(0)
    assert {rules.roll(rng) for _ in range(200)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("name", ["Íñigo", "李", "🎲", "<b>x</b>", "👩‍👩‍👧", "'; --"])
def test_names_show_as_typed(ana, name):
    reply = ana.dados(player2=f"  {name} ")
    assert reply.path == "/startGame"
    assert f'<bdi translate="no">{html.escape(name)}</bdi>' in reply.text


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "Escribe un nombre"),
        ("   ", "Escribe un nombre"),
        ("\u200b\u3164", "Escribe un nombre"),
        ("ana", "repetido"),
        ("ＡＮＡ", "repetido"),
        ("Ana\u3164", "repetido"),
        ("A\u034fna\ufe0f\u2800", "repetido"),
        ("\u2065\U000e0100", "Escribe un nombre"),
        ("a\0b", "control"),
        ("x" * 25, "24 caracteres"),
    ],
)
def test_a_bad_name_is_refused_and_the_previous_game_survives(ana, name, reason):
    ana.dados()
    previous = Table.objects.get()
    reply = ana.dados("Ana", name, "Noa")
    assert reply.status == 422
    assert [reason in alert for alert in reply.alerts] == [True]
    assert 'value="Noa"' in reply.text
    assert Table.objects.get() == previous


def test_a_new_game_deletes_only_this_visitors_previous_one(ana, luis):
    luis.dados("L1", "L2", "L3")
    ana.dados()
    ana.act("bet", bet1=1, bet2=2, bet3=3)
    old = ana.action("play")
    ana.dados("A1", "A2", "A3")
    assert {p.name for p in Player.objects.all()} == {"L1", "L2", "L3", "A1", "A2", "A3"}
    assert not Bet.objects.exists()
    assert ana.get(old).status == 404


def test_bets_mean_the_same_however_they_are_typed(ana):
    ana.dados()
    ana.act("bet", bet1=" 3 ", bet2="03", bet3="３")
    assert [(bet.number, bet.order) for bet in Bet.objects.all()] == [(3, 1), (3, 2), (3, 3)]


@pytest.mark.parametrize(
    ("bet", "reason"),
    [("", "Falta"), ("0", "entre"), ("7", "entre"), ("9" * 5000, "entre")]
    + [(text, "entero") for text in ("2,5", "tres", "²")],
    ids=lambda value: value[:8],
)
def test_a_bad_bet_is_refused_beside_its_field_and_the_others_are_kept(ana, bet, reason):
    ana.dados()
    reply = ana.act("bet", htmx=False, bet1="5", bet2=bet, bet3=" 6")
    assert (reply.status, Bet.objects.count()) == (422, 0)
    assert [reason in alert for alert in reply.alerts] == [True]
    assert 'id="note2" class="note error"' in reply.text
    assert {"5", " 6"} <= set(reply.values("value"))


@pytest.mark.parametrize(("order", "winner"), [("", "Ana"), ("321", "Eva"), ("x2233", "Eva")])
def test_of_equal_bets_the_one_entered_first_wins(ana, rolls, order, winner):
    ana.dados()
    assert "no puede ganar" in ana.act("bet", bet1=4, bet2=2, bet3=4, order=order).words
    rolls.append(4)
    reply = ana.act("roll", htmx=False)
    assert (reply.path, reply.value("data-winner")) == (WINNER, winner)


def test_unmatched_rolls_stay_in_the_history_until_one_wins(ana, rolls):
    ana.dados()
    assert ana.act("roll").status == 422
    ana.act("bet", bet1=1, bet2=2, bet3=3)
    assert ana.act("bet", bet1=6, bet2=6, bet3=6).status == 409
    rolls += [6, 5, 2]
    assert "nadie acierta" in ana.act("roll").text
    assert ana.act("roll", version=1).status == 409
    reply = ana.roll_to_the_end()
    assert reply.values("data-roll") == ["6", "5", "2"]
    assert ana.get(reply.value("data-next-page")).path == WINNER
    assert ana.act("roll").status == 422


def test_each_address_leads_to_the_right_step(ana):
    assert {ana.get(path).path for path in ("/startGame", STATE, WINNER)} == {"/createGame"}
    ana.dados()
    assert ana.get(WINNER).path == "/startGame"
    ana.act("bet", bet1=1, bet2=2, bet3=3)
    ana.roll_to_the_end()
    assert ana.get("/startGame").path == WINNER


def test_the_state_page_shows_everything(ana, luis, rolls):
    ana.dados()
    ana.act("bet", bet1=1, bet2=2, bet3=3)
    assert "En curso" in ana.get(STATE).text
    rolls += [6, 3]
    ana.roll_to_the_end()
    table = Table.objects.get()
    state = luis.get(f"/game/{table.pk}")
    assert (state.values("data-roll"), state.value("data-winner")) == (["6", "3"], "Eva")
    assert str(table.pk) in state.words
    assert "Terminado" in state.text
    for player in Player.objects.all():
        assert f"<td>{player.pk}</td>" in state.text


def test_another_round_keeps_the_names_and_replaces_the_game(ana):
    ana.dados()
    assert ana.act("again").status == 422
    ana.act("bet", bet1=1, bet2=2, bet3=3)
    ana.roll_to_the_end()
    assert ana.act("again").path == "/startGame"
    assert [player.name for player in Player.objects.all()] == ["Ana", "Luis", "Eva"]
    assert (Table.objects.count(), Bet.objects.count()) == (1, 0)


@pytest.mark.parametrize("action", ["bet", "roll", "share", "join", "reclaim", "again"])
def test_a_watcher_cannot_act(ana, luis, action):
    ana.dados()
    luis.get(ana.action("play"))
    assert luis.act(action, bet1=1, bet2=2, bet3=3, seat=2).status == 403
    assert Table.objects.get().version == 0
