import re
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from claveseccreta.models import Board
from config.classroom.models import Classroom
from config.core.apps import game_apps, game_models
from config.core.models import Versioned
from config.people.models import Person
from dados.models import Table
from tests.claveseccreta.test_daily import finish
from tests.rooms import begin, finish_round, lobby, open_room
from tresenraya.models import Match

MODELS = [model for game in game_apps() for model in game.get_models()]


def url(model, page, *arguments):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}", args=arguments)


def test_a_list_can_be_searched_and_runs_a_fixed_number_of_queries(admin_client, play_everything):
    def listed(model, **query):
        with CaptureQueriesContext(connection) as captured:
            page = admin_client.get(url(model, "changelist"), query)
        return page.context["cl"].result_count, len(captured)

    play_everything()
    before = {model: listed(model) for model in MODELS}
    play_everything()
    for model, (rows, queries) in before.items():
        more_rows, more_queries = listed(model)
        assert 0 < rows < more_rows and queries == more_queries, model
        assert listed(model, q="nadie")[0] == 0, model


def test_a_row_can_be_seen_but_not_added_or_changed(admin_client, play_everything):
    play_everything()
    for model in MODELS:
        row = model.objects.first()
        page = admin_client.get(url(model, "change", row.pk))
        assert page.status_code == 200, model
        visitors = [str(value) for name, value in vars(row).items() if name.endswith("visitor")]
        assert not [visitor for visitor in visitors if visitor in page.text], model
        assert admin_client.post(url(model, "change", row.pk)).status_code == 403, model
        assert admin_client.get(url(model, "add")).status_code == 403, model


def test_only_whole_games_can_be_deleted(admin_client, play_everything):
    play_everything()
    for model in MODELS:
        with transaction.atomic():
            row = model.objects.first()
            admin_client.post(url(model, "delete", row.pk), {"post": "yes"})
            assert model.objects.filter(pk=row.pk).exists() != issubclass(model, Versioned), model
            transaction.set_rollback(True)


@pytest.mark.both
def test_deleting_games_from_their_lists_leaves_no_part_behind(admin_client, play_everything):
    play_everything()
    for model in game_models():
        chosen = {
            "action": "delete_selected",
            "_selected_action": [g.pk for g in model.objects.all()],
        }
        admin_client.post(url(model, "changelist"), chosen | {"post": "yes"})
    assert [model for model in MODELS if model.objects.exists()] == []


def test_a_game_is_found_by_its_id_and_its_board_is_drawn(admin_client, ana):
    ana.tres()
    ana.tres()
    ana.play(0, 3, 1, 4, 2)
    match = Match.objects.latest("created_at")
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
    page = admin_client.get(url(Classroom, "change", Classroom.objects.get().pk))
    assert url(Board, "change", Board.objects.get().pk) in page.text


@pytest.mark.both
def test_names_and_codes_are_found_as_people_type_them(admin_client, ana):
    ana.dados("Álvaro", "Íñigo", "a.b")
    code = ana.act("share").value("data-code")
    for typed in (code, code.lower(), "alvaro", "ÁLVARO", "ｉｎｉｇｏ", "a.b", "a(b", "l.aro"):
        found = admin_client.get(url(Table, "changelist"), {"q": typed}).context["cl"].result_count
        assert (typed, found) == (typed, typed not in {"a(b", "l.aro"})


@pytest.mark.both
def test_games_are_found_by_their_players_names(admin_client, ana):
    ana.post("/perfil/", name="Álvaro")
    ana.clave()
    ana.tres(opponent="easy")
    for model in (Board, Match, Person):
        assert "Álvaro" in admin_client.get(url(model, "changelist"), {"q": "alvaro"}).text


def found(admin_client, model, **query):
    return list(admin_client.get(url(model, "changelist"), query).context["cl"].result_list)


@pytest.mark.both
def test_a_game_is_found_by_what_the_host_knows(admin_client, ana, luis, eva):
    eva.dados("Óscar", "Marta", "Eva")
    ana.dados("Carmen", "Óscar", "Lucía")
    ana.post("/perfil/", name="Óscar")
    luis.post(ana.tres(opponent="online").path + "join", name="Lucía")
    eva.tres(x_name="Óscar", o_name="Marta")
    table, match = Table.objects.latest("created_at"), Match.objects.get(opponent="online")
    for game, printed in ((table, "Carmen, Óscar, Lucía"), (match, "X: Óscar, O: Lucía")):
        link = f" http://recreo.example{game.get_absolute_url()}?x=1 "
        for typed in ("oscar lucia", "LUCIA,oscar", printed, str(game), link, link.upper()):
            assert found(admin_client, type(game), q=typed) == [game], typed
        assert found(admin_client, type(game), q="marta lucia") == []
    ana.clave()
    assert found(admin_client, Board, q=finish(ana, 0).value("data-invite")) == [
        Board.objects.get()
    ]


@pytest.mark.both
def test_a_tournaments_game_and_its_room_are_found_by_two_pupils(admin_client, new_visitor):
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, "tresenraya")
    for model in (Match, Classroom):
        assert len(found(admin_client, model, q="Peque 1, Peque 2", state="playing")) == 1
    finish_round(host)
    assert found(admin_client, Classroom, state="playing") == []


def test_matches_and_games_in_progress_can_be_filtered(admin_client, ana):
    ana.post("/dados/", player1="Ana", player2="Luis")
    ana.dados()
    ana.act("bet", bet1=1, bet2=2, bet3=3)
    ana.roll_to_the_end()
    going, over = Table.objects.order_by("created_at")
    for query in ({"kind": "match"}, {"state": "playing"}):
        assert found(admin_client, Table, **query) == [going]
    for query in ({"kind": "plain"}, {"state": "over"}):
        assert found(admin_client, Table, **query) == [over]


def test_a_rooms_page_does_not_grow_with_its_rounds(admin_client, new_visitor):
    def cost(size, rounds):
        host, _pupils = lobby(new_visitor, size)
        for _ in range(rounds):
            begin(host, [], "claveseccreta")
            finish_round(host)
        with CaptureQueriesContext(connection) as captured:
            page = admin_client.get(
                url(Classroom, "change", Classroom.objects.latest("created_at").pk)
            )
        count = len(captured)
        lists = re.findall(r'href="(/admin/\S+\?q=\S+)"', page.text)
        rows = [admin_client.get(link).context["cl"].result_count for link in lists]
        assert rows == [1, rounds, size, rounds * size]
        return count, len(page.text)

    cost(1, 1)  # fills Django's cache of content types
    (few, _size), (some, short), (many, long) = cost(2, 1), cost(6, 1), cost(6, 8)
    assert (few, long) == (some, pytest.approx(short, abs=50)) and many == few
