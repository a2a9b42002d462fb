"""A first game, the day's ticks and streak, and what an end screen offers."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.claveseccreta.test_daily import DAILY, board_of, finish
from tests.config.test_queries import queries
from tests.keys import wrong_guesses
from tests.people.test_games import challenge
from tests.problems.solving import PROBLEMS, RIDDLES, solve

EXAMPLE = 'id="example"'
STATISTICS = "/clave-secreta/estadisticas/"


def lose(player):
    return player.guess(*wrong_guesses(board_of(player).puzzle.secret, 6))


def ticks(player):
    lines = re.findall(r"<li class=.*?</li>", player.get("/").text, re.S)
    return [re.search("<button.*?>(.*?)<", line)[1] for line in lines if "✓" in line]


def offers(page):
    """The labels of a game's links and buttons, outside dialogs, with a star on the main ones."""
    text = page.text.partition('id="game"')[2].partition('id="refresh"')[0]
    text = re.sub(r"<dialog.*?</dialog>|<table.*?</table>", "", text, flags=re.S)
    found = re.findall(r"<(?:a|button)\b([^>]*)>([^<]*)", text)
    return [label.strip() + "*" * bool(re.search(r'[" ]main"', tag)) for tag, label in found]


@pytest.mark.parametrize("mode", ["colors", "counts"])
def test_only_a_players_first_game_has_a_worked_row(ana, luis, mode):
    page = ana.clave(mode=mode)
    assert EXAMPLE in page.text
    assert not page.values("data-clue") and len(page.values("data-key")) == 10
    assert EXAMPLE not in luis.get(page.path).text
    assert EXAMPLE not in ana.guess("01234").text + ana.reload().text
    assert EXAMPLE not in ana.clave().text + ana.post(DAILY).text
    ana.post("/perfil/add", newcomer="Eva")
    assert EXAMPLE in ana.post(DAILY).text


def test_the_home_page_ticks_what_was_finished_today(ana, set_clock):
    ana.post(DAILY)
    ana.guess("01234")
    assert ticks(ana) == []
    ana.post(DAILY)
    finish(ana, 0)
    assert ticks(ana) == ["Clave del día"]
    for path in (PROBLEMS, RIDDLES):
        ana.post(f"{path}hoy/")
        solve(ana)
    assert ticks(ana) == ["Clave del día", "Acertijo del día", "Problema del día"]
    set_clock(timezone.now() + timedelta(days=1))
    assert ticks(ana) == []
    assert ana.get("/").value("data-streak") == "1"


def test_a_streak_grows_by_the_day_and_a_loss_ends_it(ana, set_clock):
    for streak in "123":
        ana.post(DAILY)
        assert finish(ana, 0).value("data-streak") == ana.get("/").value("data-streak") == streak
        set_clock(timezone.now() + timedelta(days=1))
    ana.post(DAILY)
    assert lose(ana).value("data-streak") == "0"
    assert (ticks(ana), ana.get("/").value("data-streak")) == (["Clave del día"], None)


def test_the_daily_win_tells_of_this_devices_players_and_no_others(ana, luis, set_clock):
    ana.post("/perfil/", name="Ayer")
    ana.post(DAILY)
    finish(ana, 0)
    set_clock(timezone.now() + timedelta(days=1))
    luis.post("/perfil/", name="Lejos")
    luis.post(DAILY)
    finish(luis, 0)
    for name, play in (("<i>Eva", lose), ("Pau", lambda player: finish(player, 3))):
        ana.post("/perfil/add", newcomer=name)
        ana.post(DAILY)
        play(ana)
    ana.post("/perfil/add", newcomer="Ana")
    ana.post(DAILY)
    assert queries(ana.guess, board_of(ana).puzzle.secret) == 6
    assert "Racha: 1 día Pau 4/6 <i>Eva X/6 Ayer pendiente Otra" in ana.page.words
    assert not re.search("Racha|Pau", luis.get(ana.path).words)


def test_an_end_has_one_next_step_and_at_most_three_others(ana, luis, set_clock):
    free = ["Reiniciar*", "Repaso", "Compartir", "Retar"]
    ana.clave()
    assert offers(lose(ana)) == free
    luis.clave()
    ana.post(challenge(luis))
    assert offers(finish(ana, 0)) == free
    ana.post(DAILY)
    assert offers(finish(ana, 0)) == ["Otra*", "Repaso", "Compartir", "Días anteriores"]
    set_clock(timezone.now() + timedelta(days=1))
    assert offers(ana.reload()) == ["Clave de hoy*", "Repaso", "Compartir", "Días anteriores"]


def test_statistics_have_one_panel_for_a_game_until_they_are_split(ana, luis):
    luis.clave()
    for path in (DAILY, challenge(luis), "/clave-secreta/"):
        ana.post(path)
        finish(ana, 1)
    page = ana.get(STATISTICS)
    assert page.text.count("<details") == 1
    assert "Colores · 5 cifras Partidas: 3" in page.words
    assert "?por-tipo" in page.values("href")
    assert ana.get(f"{STATISTICS}?por-tipo").words.count("5 cifras Partidas: 1") == 3
    assert "?por-tipo" not in luis.get(STATISTICS).values("href")
