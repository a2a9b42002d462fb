import pytest
from django.utils import timezone

from config.core.models import PATIENCE
from config.people.models import Person
from dados.models import Bet, Player, Table


@pytest.fixture
def invitation(ana):
    ana.dados()
    return ana.act("share").value("data-invite").removeprefix("http://testserver")


def sit(guest, invitation, seat):
    guest.get(invitation)
    return guest.act("join", seat=seat)


def bets():
    return [(bet.player.name, bet.number) for bet in Bet.objects.all()]


def test_bets_from_old_pages_count_in_the_order_they_arrive(invitation, ana, luis, eva):
    sit(luis, invitation, 2)
    sit(eva, invitation, 3)
    replies = [eva.act("bet", bet3=4), ana.act("bet", bet1=4), luis.act("bet", bet2=4)]
    assert [reply.status for reply in replies] == [200] * 3
    assert bets() == [("Eva", 4), ("Ana", 4), ("Luis", 4)]
    assert luis.roll_to_the_end().state == "lost"
    assert eva.get("/startGame").state == "won"


def test_a_seat_is_taken_once_and_the_first_is_the_creators(invitation, luis, eva):
    assert [sit(luis, invitation, seat).status for seat in (1, 2)] == [403, 200]
    assert sit(eva, invitation, 2).status == 403


def test_nobody_bets_for_someone_else(invitation, ana, luis):
    sit(luis, invitation, 2)
    assert luis.act("bet", bet2=1, bet3=2).status == 403
    assert ana.act("bet", bet1=1, bet2=2).status == 403
    assert bets() == []


def test_seats_that_nobody_took_are_played_by_the_creator(invitation, ana, luis, eva):
    sit(luis, invitation, 2)
    assert ana.act("bet", bet1=1).state == "waiting"
    assert ana.act("bet").status == 422
    ana.act("bet", bet3=3)
    assert sit(eva, invitation, 3).status == 403
    assert luis.act("bet", bet2=2).state == "playing"


def test_the_creator_can_free_the_seat_of_a_guest_who_never_bet(invitation, ana, luis):
    sit(luis, invitation, 2)
    ana.act("reclaim", seat=2)
    assert "liberado tu sitio" in luis.get(invitation).words
    assert ana.act("bet", bet1=1, bet2=2, bet3=3).state == "playing"


def test_a_guests_own_new_game_leaves_the_shared_one_alone(invitation, ana, luis):
    sit(luis, invitation, 2)
    assert "Luis" in luis.get("/startGame").text
    assert "Noa" in luis.dados(player1="Noa").text
    assert Table.objects.count() == 2


def test_another_round_keeps_the_seats_and_leads_everyone_on(invitation, ana, luis, eva):
    sit(luis, invitation, 2)
    for _ in range(3):
        luis.act("bet", bet2=2)
        ana.act("bet", bet1=1, bet3=3)
        ana.roll_to_the_end()
        luis.act("again")
        assert ana.get(ana.action("winner")).value("data-next-page") == luis.action("play")
        ana.act("again")
        assert ana.action("play") == luis.action("play")
    assert eva.get(invitation).value("data-next-page") == ana.action("play")
    ana.dados()
    assert Table.objects.count() == 1


def test_after_a_minute_guests_go_on_without_the_creator_who_can_sit_again(invitation, ana, luis):
    sit(luis, invitation, 2)
    assert luis.act("bet", bet2=2).value("data-countdown")
    assert luis.act("reclaim", seat=1).status == 403
    Table.objects.update(moved_at=timezone.now() - PATIENCE)
    luis.act("reclaim", seat=1)
    assert luis.act("bet", bet1=1, bet3=3).state == "playing"
    assert "liberado tu sitio" in ana.get(invitation).words
    ana.act("join", seat=1)
    assert ana.act("roll").status == 200


def test_a_creator_who_left_takes_nobodys_game_along(invitation, ana, luis):
    sit(luis, invitation, 2)
    assert "Has dejado tu sitio" in ana.act("leave").words
    ana.dados()
    assert luis.act("bet", bet1=1, bet2=2, bet3=3).state == "playing"
    assert "Partida abandonada" in luis.act("leave").words
    assert luis.reload().status == 200


def test_a_player_corrects_their_own_name_alone(invitation, luis):
    sit(luis, invitation, 2)
    tries = [(1, "Noa"), (2, "ANA"), (2, "Lucho")]
    assert [luis.act("rename", seat=s, nickname=n).status for s, n in tries] == [403, 422, 200]
    assert "Lucho" in luis.page.words


def names():
    return list(Player.objects.values_list("name", flat=True))


def erase(seat):
    Person.erase(Player.objects.get(seat=seat).visitor, 0)


def test_freeing_a_vacant_seat_leaves_its_stand_in_their_own(invitation, ana, luis):
    sit(luis, invitation, 2)
    ana.act("bet", bet1=1)
    Table.objects.update(moved_at=timezone.now() - PATIENCE)
    luis.act("reclaim", seat=3)
    assert luis.act("bet", bet2=2, bet3=3).state == "playing"
    assert "liberado" not in ana.reload().words
    assert ana.act("roll").status == 200


@pytest.mark.both
def test_a_freed_seats_game_stays_its_players_current_one_until_their_next(
    invitation, ana, luis, eva
):
    sit(luis, invitation, 2)
    ana.act("reclaim", seat=2)
    assert "liberado tu sitio" in luis.get("/startGame").words
    sit(eva, invitation, 2)
    eva.act("rename", seat=2, nickname="Evita")
    assert "liberado tu sitio" in luis.get("/startGame").words
    assert "Ana" in luis.get("/createGame").values("value")
    assert "Noa" in luis.dados(player1="Noa").words


def test_an_invitation_asks_which_of_a_tablets_players_is_joining(invitation, luis):
    assert "name" not in luis.get(invitation).values("name")
    luis.post("/perfil/", name="Luis")
    assert "name" in luis.get(invitation).values("name")
    assert "Aquí juega ahora Eva" in luis.act("join", seat=3, name="Eva").words
    assert Player.objects.get(seat=3).visitor == Person.objects.get(name="Eva").pk
    assert luis.act("join", seat=1, name="Luis").status == 403
    assert luis.act("bet", bet3=3).status == 200


def test_erasing_takes_the_names_that_one_typed_and_no_others(invitation, luis, eva):
    sit(luis, invitation, 2)
    sit(eva, invitation, 3)
    luis.act("rename", seat=2, nickname="Lucho")
    erase(seat=3)
    assert names() == ["Ana", "Lucho", "Eva"]
    erase(seat=1)
    assert names() == ["Anónimo 1", "Lucho", "Anónimo 3"]
    erase(seat=2)
    assert names() == ["Anónimo 1", "Anónimo 2", "Anónimo 3"]


def test_erasing_a_seats_former_player_leaves_its_present_one_their_name(invitation, luis, eva):
    sit(luis, invitation, 2)
    former = Player.objects.get(seat=2).visitor
    luis.act("leave")
    sit(eva, invitation, 2)
    Person.erase(former, 0)
    assert names() == ["Ana", "Luis", "Eva"]
