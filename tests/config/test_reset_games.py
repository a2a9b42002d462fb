from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.utils import timezone

from claveseccreta.models import Board, Puzzle
from config.classroom.models import Classroom
from config.core.apps import game_models
from config.hosting.management.commands import reset_games
from dados.models import Table
from tests.claveseccreta.test_daily import finish
from tests.config.test_admin import MODELS
from tests.rooms import begin, finish_round, open_room
from tresenraya.models import Match


def reset(*arguments):
    call_command("reset_games", *arguments, stdout=(output := StringIO()))
    return output.getvalue().splitlines()


def test_it_deletes_every_game_in_batches_and_keeps_accounts(
    play_everything, admin_user, monkeypatch
):
    monkeypatch.setattr(reset_games, "BATCH", 1)
    play_everything()
    counts = [
        "Clave Secreta: 3 games deleted",
        "Tres en raya: 3 games deleted",
        "Dados: 3 games deleted",
        "Salas: 1 game deleted",
    ]
    assert reset("--noinput") == counts
    assert [model for model in MODELS if model.objects.exists()] == []
    assert User.objects.get() == admin_user


@pytest.mark.parametrize(("answer", "left"), [("", 2), ("no", 2), ("yes", 0), (" Sí ", 0)])
def test_it_asks_first(play_everything, monkeypatch, answer, left):
    play_everything()
    monkeypatch.setattr("builtins.input", lambda prompt: answer)
    assert "Dados: 3 games would be deleted" in reset()
    assert Table.objects.count() == left


def test_a_dry_run_only_counts(play_everything):
    play_everything()
    assert reset("--dry-run", "--game", "dados") == [
        "Dados: 3 games would be deleted",
        "Nothing was deleted.",
    ]
    assert Table.objects.exists()


@pytest.mark.parametrize("name", ["claveseccreta", "clavesecreta", "Clave-Secreta"])
def test_it_deletes_only_the_games_named(play_everything, name):
    play_everything()
    reset("--noinput", "--game", name, "--game", "dados")
    # The room keeps one of each.
    assert (Board.objects.count(), Table.objects.count(), Match.objects.count()) == (1, 1, 2)


def test_older_than_spares_recent_games_and_what_they_stand_on(ana, luis):
    ana.post("/clave-secreta/hoy/")
    ana.tres()
    ana.act("restart")
    for games in (Board.objects.all(), Match.objects.filter(number=1)):
        games.update(active_at=timezone.now() - timedelta(days=31))
    luis.post("/clave-secreta/hoy/")
    reset("--noinput", "--older-than", "30")
    assert (Board.objects.count(), Puzzle.objects.count(), Match.objects.count()) == (1, 1, 1)
    assert ana.play(0).status == luis.guess("01234").status == 200


@pytest.mark.both
def test_older_than_takes_nothing_of_a_room_unless_rooms_are_named(new_visitor):
    def rows():
        return {model: list(model.objects.order_by("pk").values()) for model in MODELS}

    def age():
        for model in game_models():
            model.objects.update(active_at=long_ago)

    long_ago = timezone.now() - timedelta(days=91)
    host, pupils = open_room(new_visitor, 2)
    for game in ("tresenraya", "dados", "carrera", "acertijo", "problema"):
        finish_round(host)
        begin(host, pupils, game)
    age()
    term = rows()
    new_visitor().tres()
    age()
    said = reset("--older-than", "90", "--noinput")
    assert "Tres en raya: 1 game deleted" in said
    assert "Salas: 1 idle room spared. With --older-than, rooms go only under --game salas." in said
    reset("--noinput", "--game=clavesecreta", "--game=tresenraya", "--game=dados")
    assert rows() == term
    reset("--older-than", "90", "--noinput", "--game", "salas")
    assert not Classroom.objects.exists()


@pytest.mark.parametrize(
    "arguments", [["--game", "ajedrez"], ["--older-than", "-1"], ["--older-than", "nan"]]
)
def test_bad_arguments_are_named(db, arguments):
    with pytest.raises(CommandError, match=r"ajedrez|--older-than"):
        reset("--noinput", *arguments)


def test_a_room_that_is_played_while_it_asks_stays_whole(new_visitor, monkeypatch):
    _, (first, _second) = open_room(new_visitor, 2)
    monkeypatch.setattr("builtins.input", lambda prompt: first.guess("01234") and "yes")
    assert "1 game left alone: played, or deleted, since the count" in "".join(reset())
    assert Board.objects.count() == 2


def test_a_challenge_is_as_recent_as_its_latest_board(ana, luis):
    ana.clave()
    luis.post(finish(ana, 0).value("data-invite").removeprefix("http://testserver"))
    for kind, left, said in (("solo", 2, "0 games"), ("challenge", 0, "1 game")):
        Board.objects.filter(kind=kind).update(active_at=timezone.now() - timedelta(days=31))
        assert f"Clave Secreta: {said} deleted" in reset("--noinput", "--older-than", "30")
        assert Board.objects.count() == left
