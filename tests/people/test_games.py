"""Mis partidas, and challenges among friends."""

import html
import re
from uuid import uuid4

import pytest
from django.utils import timezone

from claveseccreta.models import Board
from config.core.listing import PAGE
from tests.claveseccreta.test_daily import board_of, finish


def challenge(player, misses=1):
    return finish(player, misses).value("data-invite").removeprefix("http://testserver")


@pytest.mark.both
def test_games_that_wait_on_the_player_come_first_and_finished_ones_last(ana, luis):
    due = luis.tres(opponent="online", side="O").path
    luis.act("name", name="Luis")
    ana.post(f"{due}join")
    invitation, solo = ana.tres(opponent="online").path, ana.clave().path
    ana.dados("A", "B", "C")
    ana.act("bet", bet1=1, bet2=1, bet3=1)
    ana.roll_to_the_end()
    dice, over = ana.action("play"), ana.tres().path
    ana.play(0, 3, 1, 4, 2)
    page = ana.get("/partidas/")
    assert re.findall(r'href="(\S+)"\s+data-game', page.text) == [due, solo, invitation, over, dice]
    assert "Tres en raya con Luis Te toca" in page.words
    assert "Ganó A" in page.words
    assert f"{over}repaso/" in page.values("href")
    assert ana.get("/").values("data-game") == [due.split("/")[2]]


@pytest.mark.both
def test_pages_give_every_game_once_even_when_their_times_tie(ana):
    for _ in range(PAGE + 3):
        ana.clave()
        ana.tres()
    Board.objects.update(active_at=timezone.now())
    found, query = [], "?tras=nonsense"
    while query:
        page = ana.get(f"/partidas/{query}")
        found += page.values("data-game")
        query = next((html.unescape(h) for h in page.values("href") if h.startswith("?")), "")
    assert len(found) == len(set(found)) == 2 * (PAGE + 3)


def test_a_challenges_new_results_wait_on_its_sender_until_seen(ana, luis):
    ana.clave()
    link = challenge(ana)
    ana.act("name", name="Ana")
    assert "¡Ana te ha retado!" in luis.get(link).words
    luis.post(link, name="Luis")
    finish(luis, 0)
    assert "reto con Luis 1 resultado nuevo" in ana.get("/").words
    ana.reload()
    assert not ana.get("/").values("data-game")


def test_the_table_puts_the_unaided_first_and_tells_who_gave_up(ana, luis, eva):
    ana.clave()
    ana.act("hint")
    link = challenge(ana, 0)
    luis.post(link, name="Luis")
    finish(luis, 3)
    eva.post(link, name="Eva")
    eva.act("restart")
    assert re.search(r"1 Luis 4 \S+ 2 Tú con pista 1 \S+ – Eva 0 Se rindió", ana.reload().words)


def test_among_300_the_best_and_ones_own_row_show(ana):
    ana.clave()
    finish(ana, 4)
    won = {"outcome": "won", "ended_at": timezone.now(), "used": 2, "kind": "challenge"}
    puzzle = board_of(ana).puzzle
    Board.objects.bulk_create(Board(puzzle=puzzle, visitor=uuid4(), **won) for _ in range(299))
    assert re.findall(r"<td>(\d+)</td>\s*<th", ana.reload().text) == [*"123456", "300"]


def test_a_rivals_board_is_labelled_and_stays_still(ana, luis):
    ana.clave()
    theirs = luis.post(challenge(ana), name="Luis").path
    finish(luis, 0)
    luis.act("restart")
    page = ana.get(theirs)
    assert "Tablero de Luis" in page.words
    assert page.value("data-live") is page.value("data-next-page") is None
