"""A game that is deleted in mid-request gives the 404 page, wherever the deletion falls."""

from itertools import count

import pytest
from django.db import connection, transaction
from django.urls import reverse

from claveseccreta.models import Board
from config.classroom.models import Classroom
from dados.models import Table
from tests.claveseccreta.test_daily import finish
from tests.config.test_admin import MODELS
from tests.dados.test_match import match, pick
from tests.rooms import begin, finish_round, lobby
from tresenraya.models import Match

TABLES = {model._meta.db_table for model in MODELS}


def statuses(request):
    """The request's usual status, and those with every game deleted before each query in turn."""
    found = set()
    for doomed in count():
        with transaction.atomic():
            depth, queries = len(connection.savepoint_ids), count()

            def delete_first(execute, *query, doomed=doomed, depth=depth, queries=queries):
                # Within the request's own transactions, a deletion would wait for their locks.
                if len(connection.savepoint_ids) == depth and next(queries) == doomed:
                    with connection.cursor() as cursor:
                        for table in TABLES:
                            cursor.execute(f"DELETE FROM {table}")
                return execute(*query)

            with connection.execute_wrapper(delete_first):
                status = request()
            transaction.set_rollback(True)
        if next(queries) <= doomed:
            break
        found.add(status)
    return status, found


def check_pages(visitor, *paths):
    for path in paths:
        usual, found = statuses(lambda path=path: visitor.send("GET", path, None).status)
        assert usual in {200, 302} and found and found <= {200, 302, 404}, path


def check_action(visitor, name, **fields):
    fields |= {"csrfmiddlewaretoken": visitor.token, "version": visitor.page.value("data-version")}
    path = visitor.action(name)
    usual, found = statuses(lambda: visitor.send("POST", path, fields, htmx=True).status)
    assert usual == 200 and 404 in found and found <= {200, 404}, name


def test_clave(ana, luis):
    luis.get(ana.clave(digits=3).path)
    check_action(ana, "guess", guess="012")
    ana.guess("012")
    check_action(ana, "hint")
    check_pages(luis, ana.path)
    ana.guess(Board.objects.get().puzzle.secret)
    link = ana.page.value("data-invite").removeprefix("http://testserver")
    check_pages(luis, link)
    check_pages(ana, ana.path, f"{ana.path}repaso/", "/clave-secreta/estadisticas/habilidad")
    check_pages(ana, "/", "/partidas/", "/clave-secreta/estadisticas/", link)
    check_action(ana, "restart")


@pytest.mark.both
def test_tres(ana, luis):
    luis.get(ana.tres(opponent="online").path)
    check_action(luis, "join")
    luis.act("join")
    ana.reload()
    check_action(ana, "move", cell=0)
    ana.play(0)
    ana.act("resign")
    check_pages(ana, ana.path, f"{ana.path}repaso/", "/", "/partidas/")
    check_action(ana, "restart")


@pytest.mark.parametrize("is_match", [False, True])
def test_dados(ana, is_match):
    def check():
        check_pages(ana, ana.action("play"), ana.action("winner"), ana.action("")[:-1])
        check_pages(ana, "/startGame", "/game/fffff-ggg-jjjjj", "/game/fffff-ggg-jjjjj/winner")
        check_pages(ana, "/", "/partidas/", "/createGame", "/dados/")

    if is_match:
        match(ana, "Ana", "Luis", target=1)
        check_action(ana, "bet", bet=1)
        pick(ana, 1, 2)
    else:
        ana.dados()
        ana.act("bet", bet1=1, bet2=2, bet3=3)
    check()
    check_action(ana, "roll")
    ana.roll_to_the_end()
    check()


@pytest.mark.parametrize("game", ["claveseccreta", "tresenraya", "dados"])
def test_a_room(new_visitor, game):
    host, (pupil, other) = lobby(new_visitor, 2)
    begin(host, [pupil, other], game)
    for _stage in ("playing", "closed"):
        check_pages(pupil, pupil.path, host.path, "/partidas/")
        check_pages(
            host, *(host.path + page for page in ("", "alumnos/", "resultados/", "resultados.xlsx"))
        )
        finish_round(host)


def test_the_admin(admin_client, play_everything):
    play_everything()
    for model in (Board, Match, Table, Classroom):
        route = f"admin:{model._meta.app_label}_{model._meta.model_name}_change"
        page = reverse(route, args=[model.objects.first().pk])
        usual, found = statuses(lambda page=page: admin_client.get(page).status_code)
        # The admin itself leads away from a row that was gone before it looked.
        assert usual == 200 and 302 in found and found <= {200, 302, 404}, model


def test_a_fault_on_a_game_that_is_still_there_stays_a_fault(ana, monkeypatch):
    def fail(*arguments):
        raise Board.DoesNotExist

    ana.clave()
    link = finish(ana, 0).value("data-invite").removeprefix("http://testserver")
    monkeypatch.setattr(Board, "restart", fail)
    monkeypatch.setattr(Board, "get_absolute_url", fail)
    for request in (ana.reload, lambda: ana.act("restart"), lambda: ana.get(link)):
        with pytest.raises(Board.DoesNotExist):
            request()
