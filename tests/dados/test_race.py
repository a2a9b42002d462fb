import re
from random import Random

import pytest
from django.core.management import call_command
from django.utils import timezone

from config.core.models import PATIENCE
from dados import solver
from dados.models import Bet, Player, Roll, Table
from dados.solver import ORDINARY_PAIR, STOCK, running
from tests.config.test_queries import queries

BEST, SEVENS, RARE = (5, 6, 7, 7, 8, 9), (7,) * 6, (2, 3, 4, 10, 11, 12)


@pytest.fixture
def sums(monkeypatch):
    """The sums that the dice will show."""
    coming = []

    def throw(dice, rng):
        total = coming.pop(0)
        return total // 2, total - total // 2

    monkeypatch.setattr(solver, "throw", throw)
    monkeypatch.setattr(running, "throw", throw)
    return coming


def race(player, *names, **options):
    people = {f"player{n}": name for n, name in enumerate(names, 1)}
    return player.post("/dados/carrera/", **people, **options)


def place(player, placing, seat=1, **options):
    return player.act("place", seat=seat, bet=placing, **options)


def at_table(player, action, **fields):
    """One of the actions that every table has."""
    return player.post(f"/game/{player.path.split('/')[3]}/{action}", htmx=True, **fields)


def counters(reply):
    """What the counters in sight show."""
    return " ".join(re.findall(r'<b translate="no">(.*?)</b>', reply.text))


def on_phones(host, *guests):
    race(host, *["Ana", "Luis", "Eva"][: len(guests) + 1], apart=1)
    for seat, guest in enumerate(guests, 2):
        guest.get(host.path)
        at_table(guest, "join", seat=seat)


def review(player):
    return player.get(f"{player.path}repaso/").words


def test_a_roll_takes_one_counter_off_and_running_out_stops_at_the_first_to_clear():
    assert running.taken_at(BEST, [(3, 4), (1, 1), (6, 1), (2, 5), (4, 5)]) == [0, 0, 1, 3, 0, 5]
    for seed in range(20):
        rolls = [(3, 4), *running.run_out(ORDINARY_PAIR, [BEST, RARE], [(3, 4)], Random(seed))]
        assert running.is_cleared(BEST, rolls) or running.is_cleared(RARE, rolls)
        assert not any(running.is_cleared(one, rolls[:-1]) for one in (BEST, RARE))


def test_a_pile_on_the_likeliest_sum_is_never_best_as_the_review_says():
    for dice in (ORDINARY_PAIR, *STOCK):
        assert running.merit(dice, (solver.likeliest(dice)[0],) * 6, 10) < 10


def test_jugar_races_the_machine_whose_counters_stay_hidden_until_yours_are_in(ana, luis, sums):
    assert ana.get("/dados/carrera/").status == 200 and not Table.objects.exists()
    page = race(ana, opponent="perfect")
    assert (page.values("data-faces"), counters(page)) == (["1,2,3,4,5,6"] * 2, "")
    assert counters(luis.get(ana.path)) == "? ? ? ? ? ?"
    for path in (f"/game/{Table.objects.get().pk}", f"{ana.path}repaso/"):
        assert luis.get(path).path == ana.path
    assert ana.act("roll").status == at_table(ana, "share").status == 422
    assert counters(place(ana, SEVENS)) == "7 7 7 7 7 7 5 6 7 7 8 9"
    assert (Player.objects.count(), Bet.objects.count()) == (2, 12)
    sums += [7, 2, 5, 6, 7, 8, 9, 4]
    assert "Sale 7: ¡2 fichas fuera!" in ana.act("roll").words
    assert ana.act("roll", version=1).status == 409
    assert "Sale 2: ninguna ficha" in ana.act("roll").words
    assert luis.act("roll").status == 403 and not ana.page.value("data-expected")
    end = ana.act("roll", all=1)
    assert end.values("data-roll") == ["7", "2", "5", "6", "7", "8", "9"]
    assert (end.state, end.value("data-winner")) == ("lost", "Máquina perfecta")
    assert (end.values("data-expected"), end.values("data-best")) == (["36.00"], ["19.76"])
    assert ana.act("roll").status == 422
    assert "pierden 87,6." in (words := review(ana)) and "6 de 36 casillas" in words


@pytest.mark.parametrize(
    ("own", "rival", "rolled", "state", "said"),
    [
        (BEST, SEVENS, SEVENS, "lost", "Era la mejor colocación posible: solo ha sido mala suerte"),
        (BEST, SEVENS, BEST, "won", "¡La mejor colocación posible!"),
        (RARE, BEST, RARE, "won", "Ha habido suerte"),
        (SEVENS, RARE, RARE, "lost", "Mala suerte: era más rápida que la ganadora"),
        (SEVENS, SEVENS, SEVENS, "draw", "¡Empate en 6 tiradas!"),
    ],
)
def test_the_ending_tells_skill_from_luck(ana, luis, sums, own, rival, rolled, state, said):
    on_phones(ana, luis)
    place(luis, rival, 2)
    place(ana, own)
    sums += rolled
    end = ana.act("roll", all=1)
    assert end.state == state and said in end.words
    assert ("el 2 está en 1 de las 36 casillas" in review(ana)) == (own == RARE)
    listed = {"won": "Ganó Ana", "lost": "Ganó Luis", "draw": "Empate"}[state]
    assert listed in ana.get("/partidas/").words


def test_a_bad_placing_is_refused_and_kept_in_the_tray(ana):
    race(ana)
    for placing in ([], BEST[:5], (*BEST, 7), (1, *BEST[1:]), ("siete", *BEST[1:])):
        reply = place(ana, placing, htmx=False)
        assert (reply.status, len(reply.alerts)) == (422, 1)
    assert re.findall(r'selected\s+value="(\d+)"', reply.text) == ["6", "7", "7", "8", "9"]
    Table.objects.update(pair=[[1] * 6, [1, 2, 3, 4, 5, 6]])
    assert place(ana, BEST).alerts == ["Con estos dados no puede salir 8."]
    assert place(ana, SEVENS, seat=2).status == 409
    assert place(ana, [" ７ "] * 6).status == 200


def test_on_one_screen_each_places_unseen_and_a_repeated_press_acts_once(ana, sums):
    assert race(ana, "Ana").status == race(ana, "Ana", "ANA").status == 422
    assert "Coloca A." in race(ana, *"ABCDEF").words
    assert "Coloca B." in place(ana, BEST).words and not counters(ana.page)
    again = place(ana, BEST)
    assert (again.status, "selected" in again.text, Bet.objects.count()) == (409, False, 6)
    for seat in range(2, 7):
        place(ana, SEVENS, seat)
    sums += BEST
    end = ana.act("roll", all=1)
    assert (end.state, end.values("data-expected")) == ("won", ["19.76"] + ["36.00"] * 5)


@pytest.mark.both
def test_on_phones_each_sees_only_their_own_and_nobody_is_waited_for(ana, luis, eva):
    on_phones(ana, luis, eva)
    assert place(luis, BEST, seat=1).status == 403
    assert counters(place(luis, SEVENS, seat=2)) == "7 7 7 7 7 7"
    assert counters(place(ana, BEST)) == "5 6 7 7 8 9 ? ? ? ? ? ?"
    assert "Te esperan" in eva.get("/partidas/").words
    assert "Te esperan" not in ana.get("/partidas/").words
    assert at_table(ana, "reclaim", seat=3).status == 403
    Table.objects.update(moved_at=timezone.now() - PATIENCE)
    assert "Colocar por Eva" in at_table(ana, "reclaim", seat=3).words
    assert "Han liberado tu sitio" in eva.reload().words
    at_table(eva, "join", seat=3)
    at_table(luis, "leave")
    assert counters(ana.reload()) == "5 6 7 7 8 9 ? ? ? ? ? ?"
    place(eva, RARE, seat=3)
    assert eva.act("roll", all=1).value("data-expected")
    assert at_table(ana, "again").path == eva.reload().value("data-next-page")


def test_a_rematch_has_new_counters_and_other_dice_change_again(ana):
    faces = race(ana, dice="other", opponent="easy").values("data-faces")
    place(ana, ana.page.values("data-sum")[:6])
    ana.act("roll", all=1)
    assert at_table(ana, "again").values("data-faces") not in (faces, ["1,2,3,4,5,6"] * 2)
    assert Table.objects.get(number=2).bets.count() == 6
    assert "Carrera abandonada" in at_table(ana, "leave").words


def test_a_race_keeps_apart_from_the_other_games_and_is_kept_like_them(ana, admin_client, sums):
    ana.dados(player1="Noa")
    path = race(ana, "Íñigo", "Luis").path
    id = Table.objects.races().get().pk
    assert at_table(ana, "bet", bet=7, version=0).status == 404
    place(ana, BEST)
    place(ana, RARE, 2)
    sums += BEST
    ana.act("roll", all=1)
    assert "Noa" in ana.get("/startGame").words and "Íñigo" not in ana.get("/dados/").text
    ana.dados()
    assert admin_client.get("/admin/dados/table/?kind=race").context["cl"].result_count == 1
    assert "Íñigo" in admin_client.get(f"/admin/dados/table/{id}/change/").text
    Table.erase_names(Player.objects.first().visitor)
    assert ana.get(path).value("data-winner") == "Anónimo 1"
    call_command("reset_games", "--noinput", "--game", "dados")
    assert (ana.get(path).status, Bet.objects.count(), Roll.objects.count()) == (404, 0, 0)


def test_a_roll_costs_the_same_queries_however_long_the_race(ana, sums):
    race(ana, opponent="perfect")
    assert queries(place, ana, SEVENS) == 7
    sums += [2] * 5
    assert [queries(ana.act, "roll") for _ in range(5)] == [7] * 5


def test_the_options_icon_leads_to_those_of_the_game_on_show(ana):
    for path in ("/createGame", "/dados/carrera/"):
        assert ana.get(path).values(r'class="round"\s+href')[-1] == path
