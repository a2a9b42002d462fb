import re

import pytest

from claveseccreta.models import Member, Room
from tests.claveseccreta.test_playing import without_ids
from tests.rooms import open_room

pytestmark = pytest.mark.usefixtures("known_secret")


def ranking(reply):
    return re.findall(
        r"<td>(.)</td>\s*<th scope=\"row\">\s*<a [^>]*>\s*<bdi[^>]*>(.*?)<", reply.text
    )


def test_a_round_needs_a_player_and_nicknames_differ(ana, luis, eva):
    ana.clave(room=1)
    assert ana.act("start").status == ana.act("join", nickname="Profe").status == 422
    luis.get(ana.path)
    eva.get(ana.path)
    assert not Member.objects.exists()
    assert "Juegas como" in luis.act("join", nickname="Íñigo").text
    refused = eva.act("join", nickname="ÍÑIGO")
    assert (refused.status, "ÍÑIGO" in refused.values("value")) == (422, True)
    assert luis.act("start").status == 403


def test_the_projector_shows_clues_but_no_digits(new_visitor):
    host, (first, _) = open_room(new_visitor, 2)
    first.guess("12357", "10345")
    reply = host.reload()
    assert len(reply.values("data-clue")) == 10
    assert not re.search(r"\d</td>|10345", without_ids(reply))


def test_only_those_who_found_the_secret_see_it_until_the_round_ends(new_visitor):
    host, (winner, loser, slow) = open_room(new_visitor, 3, attempts=1)
    assert winner.guess("10345").value("data-secret") == "10345"
    assert slow.act("hint").status == 422
    board = loser.path
    assert loser.guess("12357").state == "lost"
    for path in (f"{board}repaso/", winner.path, f"{winner.path}repaso/"):
        assert not re.search(r"10345|>0</td>|funnel", without_ids(loser.get(path)))
    host.reload()
    assert host.act("end").value("data-secret") == "10345"
    assert loser.get(board).value("data-secret") == "10345"
    assert slow.guess("10345").status == 409
    assert slow.reload().state == "lost"
    assert new_visitor().get(winner.path).value("data-secret") is None


def test_the_round_ends_with_its_last_player_and_ranks_by_attempts_then_time(new_visitor):
    host, (first, second, third, fourth) = open_room(new_visitor, 4, attempts=2)
    third.guess("12357", "10345")
    fourth.guess("12357", "12357")
    first.guess("12357", "10345")
    second.guess("10345")
    places = [("1", "Peque 2"), ("2", "Peque 3"), ("3", "Peque 1"), ("–", "Peque 4")]
    assert ranking(host.reload()) == ranking(first.reload()) == places


def test_the_next_round_needs_no_rejoining_and_latecomers_get_a_board(new_visitor):
    host, (player,) = open_room(new_visitor, 1)
    old = player.path
    host.act("end")
    host.act("start")
    assert player.reload().state == "playing"
    assert player.path != old
    late = new_visitor()
    late.get(host.path)
    assert late.act("join", nickname="Tarde").state == "playing"


def test_a_removed_player_is_out_for_good_and_the_round_does_not_wait(new_visitor):
    host, (good, rude) = open_room(new_visitor, 2)
    good.guess("10345")
    good.get(host.path)
    member = Member.objects.get(nickname="Peque 2").pk
    assert good.post(f"{host.path}expel", member=member).status == 403
    assert ranking(host.act("expel", member=member)) == [("1", "Peque 1")]
    assert rude.guess("10345").status == 403
    assert "sacado" in rude.reload().text
    assert rude.act("join", nickname="Otro").status == 403


def test_guesses_and_joins_wake_the_host_but_not_the_players(new_visitor):
    host, (player, _) = open_room(new_visitor, 2)
    before = Room.objects.get()
    player.guess("12357", "10345")
    new_visitor().post(f"{host.path}join", nickname="Tarde")
    after = Room.objects.get()
    assert (after.version, after.pulse) == (before.version, before.pulse + 3)
    assert host.page.value("data-live").endswith(f"{after.pk}/pulse")
    assert player.page.value("data-live").endswith(f"{after.pk}/version")
    assert host.act("end").status == 200


def test_the_sixty_first_watches(new_visitor, ana):
    host, _ = open_room(new_visitor, 60)
    assert "Peque 60" in ana.get(host.path).text
    assert "La sala está llena" in ana.page.words
    assert ana.act("join", nickname="Tarde").status == 403
