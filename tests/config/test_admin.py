from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from claveseccreta.models import Board, Room
from config.core.apps import game_apps, game_models
from config.core.models import Game
from config.people.models import Person
from dados.models import Table
from tests.rooms import open_room
from tresenraya.models import Match

MODELS = [model for game in game_apps() for model in game.get_models()]
every_model = pytest.mark.parametrize("model", MODELS, ids=lambda model: model._meta.label)


def url(model, page, *arguments):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}", args=arguments)


@every_model
def test_a_list_can_be_searched_and_runs_a_fixed_number_of_queries(
    admin_client, play_everything, model
):
    counts = []
    for _ in range(2):
        play_everything()
        with CaptureQueriesContext(connection) as captured:
            assert admin_client.get(url(model, "changelist")).context["cl"].result_count > 0
        counts.append(len(captured))
    assert counts[0] == counts[1]
    assert (
        admin_client.get(url(model, "changelist"), {"q": "nadie"}).context["cl"].result_count == 0
    )


@every_model
def test_a_row_can_be_seen_but_not_added_or_changed(admin_client, play_everything, model):
    play_everything()
    row = model.objects.first()
    page = admin_client.get(url(model, "change", row.pk))
    assert page.status_code == 200
    assert not [
        v for name, v in vars(row).items() if name.endswith("visitor") and str(v) in page.text
    ]
    assert admin_client.post(url(model, "change", row.pk)).status_code == 403
    assert admin_client.get(url(model, "add")).status_code == 403


@every_model
def test_only_whole_games_can_be_deleted(admin_client, play_everything, model):
    play_everything()
    row = model.objects.first()
    admin_client.post(url(model, "delete", row.pk), {"post": "yes"})
    assert model.objects.filter(pk=row.pk).exists() == (not issubclass(model, Game))


def test_deleting_games_from_their_lists_leaves_no_part_behind(admin_client, play_everything):
    play_everything()
    for model in game_models():
        chosen = {
            "action": "delete_selected",
            "_selected_action": [g.pk for g in model.objects.all()],
        }
        admin_client.post(url(model, "changelist"), chosen | {"post": "yes"})
    assert [model for model in MODELS if model.objects.exists()] == []


def test_a_game_is_found_by_its_id_and_its_board_is_drawn(admin_client, play_everything):
    play_everything()
    match = Match.objects.get(room=None)
    assert (
        admin_client.get(url(Match, "changelist"), {"q": match.pk}).context["cl"].result_count == 1
    )
    assert (
        admin_client.get(url(Match, "change", match.pk)).text.count('<td class="hit">X</td>') == 3
    )


def test_wrong_passwords_lock_that_name_and_address_for_15_minutes(admin_user, new_visitor):
    def log_in(password, username="admin", address="127.0.0.1"):
        visitor = new_visitor(REMOTE_ADDR=address)
        reply = visitor.post("/admin/login/?next=/admin/", username=username, password=password)
        return reply.status, reply.path == "/admin/"

    assert [log_in("wrong")[0] for _ in range(5)] == [200] * 4 + [429]
    assert log_in("wrong", username="other") == (200, False)
    for minutes, result in ((14, (429, False)), (16, (200, True))):
        AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=minutes))
        assert log_in("password", address="127.0.0.2") == (200, True)
        assert log_in("password") == result


def test_deleting_a_board_of_a_room_lists_and_takes_the_whole_room(admin_client, new_visitor):
    open_room(new_visitor, 2)
    board, other = Board.objects.all()
    assert str(other.pk) in admin_client.get(url(Board, "delete", board.pk)).text
    admin_client.post(url(Board, "delete", board.pk), {"post": "yes"})
    assert [model for model in MODELS if model.objects.exists()] == []


def test_a_room_links_to_its_boards(admin_client, new_visitor):
    open_room(new_visitor, 1)
    page = admin_client.get(url(Room, "change", Room.objects.get().pk))
    assert url(Board, "change", Board.objects.get().pk) in page.text


def test_names_and_codes_are_found_as_people_type_them(admin_client, ana):
    ana.dados("Álvaro", "Íñigo", "a.b")
    code = ana.act("share").value("data-code")
    for typed in (code, code.lower(), "alvaro", "ÁLVARO", "ｉｎｉｇｏ", "a.b", "a(b", "l.aro"):
        found = admin_client.get(url(Table, "changelist"), {"q": typed}).context["cl"].result_count
        assert (typed, found) == (typed, typed not in {"a(b", "l.aro"})


def test_games_are_found_by_their_players_names(admin_client, ana):
    ana.post("/perfil/", name="Álvaro")
    ana.clave()
    ana.tres(opponent="easy")
    for model in (Board, Match, Person):
        assert "Álvaro" in admin_client.get(url(model, "changelist"), {"q": "alvaro"}).text
