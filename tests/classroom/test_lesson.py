"""Rounds, control and results, whatever the game."""

import re
from datetime import datetime, timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from openpyxl import load_workbook

from config.classroom.models import Classroom, Entry, Pupil, Round
from tests.claveseccreta.test_daily import finish
from tests.config.test_reset_games import reset
from tests.rooms import begin, finish_round, lobby, pupil_id, results, totals

GAMES = ["claveseccreta", "tresenraya", "dados"]
MOVES = {
    "claveseccreta": ("guess", {"guess": "01234"}),
    "tresenraya": ("move", {"cell": 4}),
    "dados": ("predict", {"prediction": 7}),
}
every_game = pytest.mark.parametrize("game", GAMES)


def move(pupil, game):
    return pupil.act(MOVES[game][0], **MOVES[game][1])


def opener(pupils):
    """A pupil who may move now."""
    return next(p for p in pupils if "Turno de" not in p.page.words)


def test_a_fourth_game_offers_its_activity_by_itself(new_visitor, settings):
    settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, "tests.classroom.coin.CoinConfig"]
    host, (pupil,) = lobby(new_visitor, 1)
    assert "coin" in host.reload().values("value")
    begin(host, [], "coin", prize=7)
    assert "Gana todo el mundo" in host.page.words
    assert pupil.get(host.path).path == "/?moneda"
    finish_round(host)
    assert totals(host) == {"Peque 1": 7}


def test_starting_twice_makes_one_round_and_bad_options_none(new_visitor):
    host, _ = lobby(new_visitor, 1)
    for bad in ({"activity": "ajedrez"}, {"activity": "dados", "dice": 3}, {"minutes": "x"}):
        assert host.act("start", **bad).status == 422
    shown = host.reload().value("data-version")
    assert [host.act("start", version=shown).status for _ in range(2)] == [200, 409]
    assert Round.objects.count() == 1


@every_game
def test_a_late_move_is_refused_and_the_round_closed_at_its_deadline(new_visitor, game):
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, game, minutes=2)
    for page in (host.page, pupils[0].page):
        assert 110 < int(page.value("data-countdown")) <= 120
    move(opener(pupils), game)
    for pupil in pupils:
        pupil.reload()
    deadline = timezone.now() - timedelta(days=1)
    for model in (Classroom, Round):
        model.objects.update(deadline=deadline)
    assert move(opener(pupils), game).status == 409
    assert (Round.objects.get().closed_at, Entry.objects.scored().count()) == (deadline, 1)


@every_game
def test_a_seat_moves_to_a_new_device_with_its_game(new_visitor, game):
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, game)
    old, new = opener(pupils), new_visitor()
    nickname = f"Peque {pupils.index(old) + 1}"
    host.act("lock")
    new.get(host.path)
    assert "Pedir mi sitio" in new.act("join", nickname=nickname.upper()).words
    new.act("ask", nickname=nickname)
    assert f"pide el sitio de {nickname}" in host.reload().words
    host.act("grant", pupil=pupil_id(host, nickname))
    assert new.reload().path == old.path
    assert (move(old, game).status, move(new, game).status) == (403, 200)
    assert "otro dispositivo" in old.reload().words


def test_a_denied_request_is_told(new_visitor, ana):
    host, _ = lobby(new_visitor, 1)
    ana.post(f"{host.path}ask", nickname="Peque 1")
    host.act("grant", pupil=pupil_id(host, "Peque 1"), on=0)
    assert "No te han dado" in ana.reload().words


@every_game
def test_the_others_play_on_as_pupils_come_and_go(new_visitor, ana, game):
    host, pupils = lobby(new_visitor, 4)
    begin(host, pupils, game)
    assert ana.post(f"{host.path}join", nickname="Tarde").state == "playing"
    assert "Has salido" in pupils[0].post(f"{host.path}leave").words
    removed = pupil_id(host, "Peque 2")
    host.act("expel", pupil=removed)
    assert move(pupils[1], game).status == 403
    assert move(ana, game).status == 200
    assert set(host.reload().values("data-pupil")) == {"Peque 3", "Peque 4", "Tarde"}
    host.act("readmit", pupil=removed)
    assert pupils[1].get(host.path).path != host.path
    finish_round(host)
    assert (len(totals(host)), Entry.objects.scored().get().nickname) == (5, "Tarde")


def test_a_locked_room_and_a_removed_name_keep_the_rude_out(new_visitor, ana):
    host, _ = lobby(new_visitor, 1)
    host.act("expel", pupil=pupil_id(host, "Peque 1"))
    assert ana.post(f"{host.path}join", nickname="peque1").status == 422
    for on, status in ((1, 403), (0, 200)):
        host.act("lock", on=on)
        assert ana.post(f"{host.path}join", nickname="Ana").status == status


def test_nicknames_are_corrected_imposed_generated_and_given_back(new_visitor, ana):
    host, (pupil, _) = lobby(new_visitor, 2)
    assert [pupil.act("rename", name=n).status for n in ("Peque 2", "Caca")] == [422, 200]
    host.act("rename", pupil=pupil_id(host, "Caca"), name="Carla")
    assert pupil.act("rename", name="Caca").status == 403
    host.act("nicknames")
    ana.post(f"{host.path}join", nickname="Pis")
    generated = host.reload().values("data-pupil")
    assert len({*generated, "Carla", "Peque 2", "Pis"}) == 6
    assert host.act("nicknames", on=0).values("data-pupil") == ["Carla", "Peque 2", "Pis"]


def test_only_the_host_controls_and_reads_the_results(new_visitor):
    host, (pupil,) = lobby(new_visitor, 1)
    number = pupil_id(host, "Peque 1")
    begin(host, [], "dados")
    pages = ["resultados/", "resultados.xlsx", "opciones/", "alumnos/", f"alumnos/{number}/"]
    pages += [f"resultados/{number}/", "comentar/1/"]
    for page in (*pages, f"alumnos/{number}/ronda/1/"):
        assert pupil.get(host.path + page).status == 403
    actions = [
        "start",
        "end",
        "void",
        "podium",
        "lock",
        "nicknames",
        "expel",
        "readmit",
        "grant",
        "reveal",
        "archive",
        "full-name",
        "alumnos/",
    ]
    assert {pupil.post(host.path + name, pupil=number, version=1).status for name in actions} == {
        403
    }


@pytest.fixture
def played(new_visitor):
    """Four pupils after a round of each game, of which the tournament is void."""
    host, pupils = lobby(new_visitor, 4)
    for pupil, nickname in zip(pupils, ("=1+1", "007", "1-2", "李"), strict=True):
        pupil.act("rename", name=nickname)
    begin(host, pupils, "claveseccreta")
    for pupil, misses in zip(pupils, (0, 0, 2, 6), strict=True):
        finish(pupil, misses)
    begin(host, pupils, "tresenraya")
    for _ in "XO":
        for pupil in pupils:
            if "Tu turno" in (page := pupil.reload()).words and len(page.marks) < 2:
                pupil.play(len(page.marks))
    finish_round(host)
    begin(host, pupils, "dados")
    for pupil, prediction in zip(pupils, (7, 7, 6, 2), strict=True):
        pupil.act("predict", prediction=prediction)
    finish_round(host)
    host.act("void", round=2)
    return host, pupils


def test_ties_share_a_place_and_the_last_is_never_projected(played):
    host, pupils = played
    assert totals(host) == {"=1+1": 20, "007": 20, "1-2": 16, "李": 2}
    host.reload()
    podium = host.act("podium")
    assert podium.values("data-place") == ["1", "1", "3"]
    assert "李" not in podium.text
    assert pupils[3].get(host.path).value("data-place") is None
    host.act("void", round=2, on=0)
    assert totals(host)["李"] == 7


def test_the_spreadsheet_has_numbers_dates_and_names_as_typed(played):
    host, _ = played
    sheets = load_workbook(BytesIO(host.client.get(f"{host.path}resultados.xlsx").content))
    totals, rounds, _lessons = ([*sheet.iter_rows(min_row=2)] for sheet in sheets)
    assert [[cell.value for cell in row] for row in totals] == [
        [1, "007", None, 20, 10, 5, 10],
        [1, "=1+1", None, 20, 10, 5, 10],
        [3, "1-2", None, 16, 8, 5, 8],
        [4, "李", None, 2, 0, 5, 2],
    ]
    assert {row[1].data_type for row in totals} == {row[0].data_type for row in rounds} == {"s"}
    assert (len(rounds), {type(row[4].value) for row in rounds}) == (12, {datetime})


def test_the_host_opens_any_pupils_game_and_review(played):
    host, room = played[0], played[0].path
    board = host.get(f"{room}alumnos/{pupil_id(host, '1-2')}/ronda/1/")
    assert board.value("data-secret")
    assert host.get(f"{board.path}repaso/").path.endswith("repaso/")


def test_a_room_reopens_next_week_with_a_fresh_code(played):
    host, pupils = played
    code = host.reload().value("data-code")
    Classroom.objects.update(code_expires_at=timezone.now() - timedelta(days=7))
    for person in (host, pupils[0]):
        assert host.path in person.get("/partidas/").values("href")
    page = host.reload()
    assert page.value("data-code") not in (None, code)
    assert (page.state, len(page.values("data-pupil")), totals(host)["007"]) == ("waiting", 0, 20)


def test_clearing_games_leaves_a_room_whole_and_salas_takes_it_all(played):
    host, _ = played
    before = totals(host)
    assert all(": 0 games" in line for line in reset("--noinput", *(f"--game={g}" for g in GAMES)))
    assert totals(host) == before
    assert reset("--noinput", "--game", "salas") == ["Salas: 1 game deleted"]
    assert not Pupil.objects.exists()


def test_an_erased_pupil_leaves_places_and_totals(played):
    host, pupils = played
    pupils[1].post("/perfil/erase")
    assert totals(host) == {"=1+1": 20, "Anónimo 1": 20, "1-2": 16, "李": 2}


@every_game
def test_whoever_never_acted_has_no_score_and_no_defeat(new_visitor, game):
    host, pupils = lobby(new_visitor, 3)
    begin(host, pupils, game)
    pupils[2].post(f"{host.path}leave")
    finish_round(host)
    assert list(results(host).values()) == [[None]] * 3
    assert not any(re.search("Derrota|Empate!|\\+0|Puesto", p.reload().words) for p in pupils)


@every_game
def test_a_page_goes_straight_to_its_next_game(new_visitor, game):
    host, (pupil, _) = lobby(new_visitor, 2)
    begin(host, [pupil], "dados")
    finish_round(host)
    begin(host, [], game)
    target = pupil.send("GET", pupil.path, None, htmx=True).headers["HX-Redirect"]
    assert pupil.send("GET", target, None).state == "playing"
