"""The race on one key."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import Group, Permission, User
from django.contrib.contenttypes.models import ContentType
from django.db import connection

from config.classroom.models import Classroom, Pupil
from tests.claveseccreta.test_playing import without_ids
from tests.rooms import open_room, totals

pytestmark = pytest.mark.usefixtures("known_secret")


def test_a_round_needs_a_player_and_nicknames_differ(ana, luis, eva):
    ana.post("/sala/")
    assert ana.act("start").status == ana.act("join", nickname="Profe").status == 422
    luis.get(ana.path)
    eva.get(ana.path)
    assert not Pupil.objects.exists()
    assert "Juegas como" in luis.act("join", nickname="Íñigo").text
    refused = eva.act("join", nickname="ÍÑIGO\u3164")
    assert (refused.status, "ÍÑIGO\u3164" in refused.values("value")) == (422, True)
    assert luis.act("start").status == 403


def test_nobody_sees_the_key_or_a_finished_pupils_digits_until_the_round_ends(new_visitor):
    host, (winner, loser, slow) = open_room(new_visitor, 3, attempts=1, keys="same")
    assert slow.act("hint").status == 422
    won, lost = winner.guess("10345"), loser.guess("12357")
    assert (won.state, lost.state, len(won.values("data-clue"))) == ("won", "lost", 5)
    board, best = loser.path, winner.path
    pages = [won, lost, host.reload(), winner.get(f"{best}repaso/")]
    pages += [loser.get(path) for path in (f"{board}repaso/", best, f"{best}repaso/")]
    for page in pages:
        assert not re.search(r"10345|\d</td>|funnel|\d acierto,\s\d acierto", without_ids(page))
    assert host.act("end").value("data-secret") == "10345"
    assert loser.get(board).value("data-secret") == "10345"
    assert slow.guess("10345").status == 409
    assert slow.reload().state == "lost"
    assert new_visitor().get(best).value("data-secret") is None


def test_the_round_ends_with_its_last_player_and_fewer_attempts_score_more(new_visitor):
    host, (first, second, third, fourth) = open_room(new_visitor, 4, attempts=2)
    third.guess("12357", "10345")
    fourth.guess("12357", "12357")
    first.guess("12357", "10345")
    assert "Puesto 1 · 10 pts" in second.guess("10345").words
    assert host.reload().values("data-pupil") == ["Peque 2", "Peque 1", "Peque 3"]
    assert totals(host) == {"Peque 2": 10, "Peque 1": 9, "Peque 3": 9, "Peque 4": 0}
    assert [pupil.reload().value("data-place") for pupil in (first, third, fourth)] == [
        "2",
        "2",
        None,
    ]


def test_the_next_round_needs_no_rejoining_and_latecomers_get_a_board(new_visitor):
    host, (player,) = open_room(new_visitor, 1, digits=4)
    old = player.path
    host.act("end")
    host.act("start")
    assert (player.reload().state, player.page.value("data-digits")) == ("playing", "4")
    assert player.path != old
    late = new_visitor()
    late.get(host.path)
    assert late.act("join", nickname="Tarde").state == "playing"


def test_a_removed_player_is_out_and_the_round_does_not_wait(new_visitor):
    host, (good, rude) = open_room(new_visitor, 2)
    good.guess("10345")
    member = Pupil.objects.get(nickname="Peque 2").pk
    assert good.post(f"{host.path}expel", pupil=member).status == 403
    assert host.act("expel", pupil=member).values("data-pupil") == ["Peque 1"]
    assert rude.guess("10345").status == 403
    assert "sacado" in rude.reload().text
    assert rude.act("join", nickname="Otro").status == 403


def test_guesses_and_joins_wake_the_host_but_not_the_players(new_visitor):
    host, (player, _) = open_room(new_visitor, 2)
    before = Classroom.objects.get()
    player.guess("12357", "10345")
    new_visitor().post(f"{host.path}join", nickname="Tarde")
    after = Classroom.objects.get()
    assert (after.version, after.host_version) == (before.version, before.host_version + 3)
    assert host.page.value("data-live").endswith(f"{after.pk}/host_version")
    assert player.page.value("data-live").endswith(f"{after.pk}/version")
    assert player.get(player.page.value("data-live")).text == f"data: {after.version + 2}\n\n"
    assert host.act("end").status == 200


def test_the_sixty_first_watches(new_visitor, ana):
    host, _ = open_room(new_visitor, 60)
    assert "Peque 60" in ana.get(host.path).text
    assert "La sala está llena" in ana.page.words
    assert ana.act("join", nickname="Tarde").status == 403


def test_an_old_link_leads_to_its_room(ana, luis):
    assert luis.get(f"/clave-secreta{ana.post('/sala/').path}").path == ana.path


@pytest.mark.both
def test_permissions_on_the_former_proxies_pass_to_rooms_and_pupils(db):
    def permission(action, model):
        proxy = ContentType.objects.create(app_label="claveseccreta", model=model)
        return Permission.objects.create(content_type=proxy, codename=f"{action}_{model}")

    user, group = User.objects.create(username="profe"), Group.objects.create(name="aula")
    user.groups.add(group)
    user.user_permissions.add(permission("delete", "room"))
    group.permissions.add(permission("view", "member"))
    import_module("claveseccreta.migrations.0011_no_proxies").hand_over(
        apps, connection.schema_editor()
    )
    assert user.get_all_permissions() == {"classroom.delete_classroom", "classroom.view_pupil"}
