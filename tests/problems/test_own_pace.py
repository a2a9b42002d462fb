"""A su nivel, and the problems that fill a wait."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from claveseccreta.models import Board
from claveseccreta.problems.ladder import LADDER as CLAVE
from config.classroom.models import Classroom, Round
from config.problems.ladders import ladders
from tests.config.test_queries import queries
from tests.problems.solving import PROBLEMS, err, problem_of, solve
from tests.problems.test_ladder import own_rung, rung_of
from tests.rooms import begin, enter, finish_round, lobby, pupil_id, results
from tresenraya.problems.ladder import LADDER as TRES

ACTIVITY = "tresenraya-ladder"


@pytest.fixture
def start(new_visitor):
    def start(size, activity=ACTIVITY, **options):
        host, pupils = lobby(new_visitor, size)
        begin(host, pupils, activity, **options)
        return host, pupils

    return start


def play(pupil, ways):
    """The next rung after each problem: u unaided, h with a hint, m with a mistake, s unsolved."""
    rungs = []
    for way in ways:
        if way in "hm":
            assert (err(pupil) if way == "m" else pupil.act("hint")).status == 200
        pupil.act("resign") if way == "s" else solve(pupil)
        rungs.append(rung_of(pupil.act("another")))
    return rungs


def place(host, nickname, rung, by=None):
    path = reverse(TRES.routes["place"], args=[Classroom.objects.get().pk])
    return (by or host).post(path, pupil=pupil_id(host, nickname), rung=rung)


def again(host, pupils):
    """The rungs on which some pupils begin another round."""
    finish_round(host)
    begin(host, pupils, ACTIVITY)
    return [rung_of(pupil.page) for pupil in pupils]


def offer(page):
    return next(iter(re.findall(r'id="meanwhile"[^>]*action="([^"]+)"', page.text)), None)


@pytest.mark.both
@pytest.mark.parametrize("ladder", ladders(), ids=lambda ladder: ladder.app)
def test_a_quick_and_a_struggling_pupil_both_keep_solving_and_raise_one_count(start, ladder):
    host, (quick, slow) = start(2, f"{ladder.app}-ladder", minutes=5)
    assert play(quick, "uuu") == [2, 3, 4] and play(slow, "hms") == [1, 1, 1]
    wall = host.reload()
    assert wall.state == "playing" and wall.value("data-solved") == "5"
    assert "Peque" not in wall.text
    assert host.get(f"{host.path}?ver=1").values("data-stuck") == ["Peque 2"]
    host.get(wall.path)
    wall = finish_round(host)
    assert "Peque" not in wall.text and "Comentar" in wall.words
    summary = host.send("GET", f"{host.path}resultados/", None)
    assert "La clase resolvió 5 problemas." in summary.words
    assert results(host) == {"Peque 1": [], "Peque 2": []}
    assert "¡Tiempo!" in quick.reload().words and not quick.page.values("data-points")


def test_no_page_of_a_pupils_says_how_high_they_are_or_what_a_hint_costs(start):
    _host, [pupil] = start(1)
    assert "¡Subes a" in solve(pupil).words
    pages = [pupil.act("another"), pupil.act("hint"), solve(pupil), pupil.act("another")]
    assert rung_of(pages[-1]) == 1 and pages[2].values("data-step")
    said = [page.words.partition("Cómo se juega")[0] for page in pages]
    assert not any(re.search("ayuda|Peldaño|Contará", words) for words in said)


def test_the_host_alone_sees_who_missed_three_in_a_row_and_on_what(start):
    host, (ana, luis) = start(2)
    room = host.path
    play(ana, "umm"), play(luis, "ssus")
    assert not host.get(f"{room}?ver=1").values("data-stuck")
    err(ana)
    seen = host.get(f"{room}?ver=1")
    assert seen.values("data-stuck") == ["Peque 1"]
    assert f"{TRES.rung(2).name}, {TRES.rung(1).name}: " in seen.words
    assert not luis.get(f"{room}?ver=1").values("data-stuck")


def test_the_rung_is_the_pupils_next_week_on_any_device_and_not_the_devices(start, eva):
    host, [pupil] = start(1)
    play(pupil, "uu")
    eva.post(PROBLEMS, rung=5)
    solve(eva)
    finish_round(host)
    host.act("dismiss")
    Classroom.objects.update(active_at=timezone.now() - timedelta(days=7))
    host.get(host.path.partition("?")[0])
    enter(eva, host, "Peque 1")
    begin(host, [eva], ACTIVITY)
    assert rung_of(eva.page) == 3
    assert (own_rung(eva, PROBLEMS), own_rung(pupil, PROBLEMS)) == (6, 1)


def test_the_host_sets_a_rung_whatever_comes_of_the_problem_in_hand(start):
    host, [pupil] = start(1)
    assert place(host, "Peque 1", 5, by=pupil).status == 403
    assert place(host, "Peque 1", 99).status == 422
    assert place(host, "Peque 1", 5).status == 200
    pupil.get(host.path)
    assert play(pupil, "ss") == [5, 4]
    panel = host.get(f"{host.path}alumnos/{pupil_id(host, 'Peque 1')}/")
    assert re.search(r'id="rung-tresenraya".*?value="(\d+)"\s+selected', panel.text, re.S)[1] == "4"


def test_a_team_plays_at_its_lowest_rung_and_moves_nobodys(start):
    host, (ana, luis) = start(2)
    play(ana, "uuu"), play(luis, "u")
    finish_round(host)
    second = pupil_id(host, "Peque 2")
    host.reload()
    host.act("dismiss")
    host.get(host.path.partition("?")[0])
    enter(ana, host, "Peque 1")
    ana.post(f"{host.path}partner", partner="Peque 2")
    begin(host, [ana], ACTIVITY)
    assert [rung_of(ana.page), *play(ana, "uus")] == [2, 2, 2, 2]
    ana.post(f"{host.path}release", pupil=second)
    enter(luis, host, "Peque 2")
    assert again(host, [ana, luis]) == [4, 2]


def test_a_problem_cut_short_or_a_void_round_moves_nobody(start):
    host, [pupil] = start(1)
    play(pupil, "uu")
    assert again(host, [pupil]) == [3]
    Round.objects.filter(number=1).update(is_void=True)
    assert again(host, [pupil]) == [1]


@pytest.mark.both
def test_none_repeats_within_a_round_or_a_pupils_last_twenty(start):
    host, [pupil] = start(1)
    seen = []
    for count in range(24):
        seen.append(repr(problem_of(pupil.page)))
        again(host, [pupil]) if count == 1 else play(pupil, "s")
    assert len(set(seen[:21])) == 21 and len(set(seen[2:])) == 22


def test_otro_acts_once_and_not_in_a_pause_or_after_the_end(start):
    host, [pupil] = start(1)
    first = pupil.path
    solve(pupil)
    host.reload()
    host.act("pause")
    assert pupil.act("another").alerts == ["La ronda está en pausa."]
    host.act("pause", on=0)
    second = {pupil.post(f"{first}another").path for _ in range(2)}
    assert second == {pupil.get(host.path).path} != {first}
    finish_round(host)
    assert pupil.post(f"{first}another").state == "lost" and TRES.attempts.objects.count() == 2


@pytest.mark.both
def test_comentar_begins_with_the_problem_that_most_missed_and_names_nobody(start):
    host, pupils = start(3)
    for pupil, ways in zip(pupils, ("uh", "uh", "m"), strict=True):
        play(pupil, ways)
    [link] = [href for href in finish_round(host).values("href") if "comentar" in href]
    first = host.get(link)
    assert f"{TRES.rung(2).name} · costó a 2 de 2" in first.words
    last = host.get(f"{first.path}?paso=99")
    assert "costó a 1 de 3" in last.words and last.values("data-step")
    assert "Peque" not in first.text + last.text and pupils[0].get(link).status == 403


def test_a_rounds_queries_do_not_grow_with_the_class(new_visitor):
    def cost(size):
        host, pupils = lobby(new_visitor, size)
        host.reload()
        starting = queries(lambda: host.act("start", activity=ACTIVITY))
        return starting, queries(host.reload), queries(pupils[0].get, host.path)

    assert cost(2) == cost(6)


def test_whoever_finishes_early_solves_problems_and_is_still_taken_on(start):
    host, (ana, luis) = start(2, "claveseccreta")
    assert not offer(ana.page)
    secret = Board.objects.get(pk=ana.path.split("/")[-2]).puzzle.secret
    board, route = ana.path, offer(ana.guess(secret))
    assert ana.page.value("data-secret") == secret and ana.get(f"{board}repaso/").status == 200
    assert not luis.get(board).values("data-secret") and not offer(luis.page)
    assert not luis.post(route).values("data-rung")
    assert rung_of(ana.post(route)) == 1 and play(ana, "u") == [2]
    finish_round(host)
    assert solve(ana).state == "won" and "Volver a la sala" in ana.page.words
    assert results(host) == {"Peque 1": [10], "Peque 2": [None]}
    begin(host, [], CLAVE.activity)
    extra = ana.path
    assert rung_of(ana.reload()) == 3 and ana.path != extra


def test_with_one_key_for_all_a_finisher_gets_problems_but_not_the_key(start):
    _host, (ana, _luis) = start(2, "claveseccreta", keys="same")
    page = ana.guess(Board.objects.first().puzzle.secret)
    assert offer(page) and not page.values("data-secret")


def test_problems_in_a_wait_are_no_part_of_a_round_of_problems(start, eva):
    host, (ana, _luis) = start(2, "problema")
    for _ in range(3):
        ana.get(host.path)
        solve(ana)
    ana.post(offer(ana.page))
    play(ana, "h")
    enter(eva, host, "Eva")
    assert TRES.attempts.objects.filter(entry__presence__pupil__nickname="Eva").count() == 3
    host.reload()
    host.act("expel", pupil=pupil_id(host, "Peque 1"))
    assert err(ana).status == 403
