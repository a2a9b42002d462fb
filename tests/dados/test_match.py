import pytest
from django.utils import timezone

from config.core.models import PATIENCE
from dados import rules
from dados.models import Bet, Player, Table


@pytest.fixture
def rolls(monkeypatch):
    """The faces that the dice will show."""
    faces = []
    monkeypatch.setattr(rules, "roll", lambda rng: faces.pop(0))
    return faces


def match(player, *names, **options):
    return player.post(
        "/dados/", **{f"player{n}": name for n, name in enumerate(names, 1)}, **options
    )


def pick(player, *numbers):
    return [player.act("bet", bet=number) for number in numbers][-1]


@pytest.mark.parametrize(
    ("names", "options"),
    [
        (["Ana"], {}),
        (["Ana", "", "ANA"], {}),
        (["Ana", "Luis"], {"dice": 3}),
        (["Ana", "Luis"], {"target": 10}),
    ],
)
def test_bad_options_are_refused_with_a_reason(ana, names, options):
    reply = match(ana, *names, **options)
    assert (reply.status, len(reply.alerts), Table.objects.count()) == (422, 1, 0)


def test_blank_seats_are_nobody_and_the_target_is_five(ana):
    assert match(ana, "", "Ana", "", "Luis").values("data-score") == ["0", "0"]
    assert Table.objects.values_list("dice", "target").get() == (1, 5)


def test_the_first_pick_rotates_and_the_dice_roll_until_a_pick_matches(ana, rolls):
    assert "Elige Ana" in match(ana, "Ana", "Luis", "Eva", dice=2, target=2).words
    assert ana.act("roll").status == pick(ana, 1).status == pick(ana, 7, 7).status == 422
    pick(ana, 6, "１２")
    assert (Player.objects.count(), Bet.objects.count()) == (3, 3)
    rolls += [1, 1, 6, 6]
    reply = ana.act("roll")
    assert (reply.values("data-roll"), reply.values("data-score")) == (["2", "12"], ["0", "0", "1"])
    assert "Sale 12: ¡punto para Eva! Elige Luis." in reply.words
    pick(ana, 6, 7, 8)
    rolls += [3, 4]
    winner = ana.get(ana.act("roll").value("data-next-page"))
    assert (winner.value("data-winner"), winner.values("data-score")) == ("Eva", ["0", "0", "2"])
    assert "Tiradas: 3" in winner.words
    rematch = ana.act("again")
    assert (rematch.values("data-score"), "Elige Luis" in rematch.words) == (["0"] * 3, True)


def test_a_match_and_the_specifications_game_leave_each_other_alone(ana):
    ana.dados(player1="Noa")
    path = match(ana, "Ana", "Luis").path
    assert "Noa" in ana.get("/startGame").words
    ana.dados()
    assert ana.get(path).status == 200


def test_on_their_own_phones_each_picks_in_turn_and_nobody_is_waited_for(ana, luis, eva):
    match(ana, *"ABCDEF", apart=1)
    for guest, seat in ((luis, 2), (eva, 3)):
        guest.get(ana.path)
        guest.act("join", seat=seat)
    assert pick(eva, 1).status == 403
    ana.reload()
    pick(ana, 1)
    assert "Te toca, B." in luis.reload().words
    assert pick(eva, 1).status == 409
    assert ana.act("reclaim", seat=2).status == 403
    Table.objects.update(moved_at=timezone.now() - PATIENCE)
    ana.act("reclaim", seat=2)
    pick(ana, 2)
    assert ana.path in eva.get("/").values("href")
    eva.act("leave")
    ana.reload()
    pick(ana, 3, 4, 5, 6)
    assert sorted(ana.act("roll").values("data-score")) == ["0"] * 5 + ["1"]


def test_a_match_on_one_screen_can_be_abandoned(ana, luis):
    assert "Abandonar el partido" in match(ana, "Ana", "Luis").words
    assert "Abandonar el partido" not in luis.get(ana.path).words
    assert luis.act("leave").status == 403
    words = ana.act("leave").words
    assert "Partida abandonada" in words and "Nuevo juego" in words
    assert Table.latest_open(Player.objects.first().visitor) is None
