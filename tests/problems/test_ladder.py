"""Climbing a ladder alone."""

import re
from datetime import date

import pytest
from django.urls import reverse
from django.utils import timezone

from config.problems.ladders import ladders
from tests.problems.solving import err, problem_of, solve


@pytest.fixture(params=ladders(), ids=lambda ladder: ladder.app)
def ladder(request):
    return request.param


@pytest.fixture
def path(ladder):
    return reverse(ladder.routes["new"])


def own_rung(player, path):
    page = player.send("GET", path, None)
    return int(re.search(r'name="rung"\s+value="(\d+)"\s+checked', page.text)[1])


def rung_of(page):
    return int(page.value("data-rung"))


def test_otro_follows_the_rule_and_says_what_each_new_rung_teaches(ana, path, ladder):
    seen = [rung_of(ana.post(path))]
    for is_unaided in (True, True, False, True, True, True):
        if not is_unaided:
            ana.act("hint")
        words = solve(ana).words
        seen.append(rung_of(ana.act("another")))
        rung = ladder.rung(seen[-1])
        assert (f"¡Subes a «{rung.name}»! {rung.teaches}" in words) == (seen[-1] > seen[-2])
    assert seen == [1, 2, 3, 2, 2, 2, 3] and own_rung(ana, path) == 3


def test_the_ladder_shows_every_rung_and_what_it_teaches(ana, path, ladder):
    words = ana.get(path).words
    assert all(f"{rung.name}" in words and f"{rung.teaches}" in words for rung in ladder.rungs)
    assert f"{ladder.rung(1).name} Estás aquí" in words and "Continuar" not in words


def test_otro_sent_twice_gives_one_problem(ana, path, ladder):
    first = ana.post(path)
    ana.act("resign")
    assert len({ana.post(f"{first.path}another").path for _ in range(2)}) == 1
    assert ladder.attempts.objects.count() == 2


def test_leaving_after_a_mistake_is_a_miss_and_the_problem_is_found_again(ana, path):
    ana.post(path)
    solve(ana)
    left = ana.act("another")
    assert own_rung(ana, path) == 2
    err(ana)
    assert own_rung(ana, path) == 1 and left.path in ana.get(path).values("href")


def test_any_rung_can_be_tried_at_no_cost_and_kept_to(ana, path):
    assert rung_of(ana.post(path, rung=4)) == 4
    assert "Mismo peldaño" in ana.act("resign").words and own_rung(ana, path) == 1
    ana.post(path, rung=3)
    assert "Mismo peldaño" in solve(ana).words and own_rung(ana, path) == 4


def test_none_of_the_last_twenty_comes_again_nor_any_on_a_sheet(ana, path, ladder):
    for _ in range(21):
        ana.post(path, rung=1)
    ana.post(f"{path}hoja/", rung=1)
    stored = ladder.attempts.problems().values_list("data", flat=True)
    assert len(set(map(ladder.likeness, stored))) == 21
    assert len(set(map(ladder.likeness, ladder.sheets.objects.get().data))) == 6


def test_every_rung_has_a_hint_a_solution_and_a_sheet(ana, path, ladder):
    for rung in ladder.numbered:
        before = ana.post(path, rung=rung.number)
        assert ana.act("hint").status == 200 and ana.page.words != before.words
        assert ana.act("resign").values("data-step")
        assert len(ana.post(f"{path}hoja/", rung=rung.number).values("data-answer")) == 6


def test_a_friend_tries_the_same_problem_once_and_it_moves_no_rung(ana, luis, path):
    start = ana.post(path)
    assert solve(ana).value("data-invite").endswith(start.path)
    assert not luis.get(start.path).values("data-step") and "Resuelto" not in luis.page.words
    own = luis.act("try")
    assert own.state == "playing" and problem_of(own) == problem_of(start)
    assert luis.post(f"{start.path}try").path == own.path != start.path
    assert solve(luis).state == "won" and own_rung(luis, path) == 1


def test_a_stored_days_problem_keeps_its_rung_and_moves_nobody(ana, path, ladder):
    [data] = ladder.invent(level := ladder.rung(1).level)
    ladder.attempts.problems().create(level=level, data=data, day=timezone.localdate())
    assert ladder.rung_on(date(2026, 1, 5)).number > 1
    assert "Peldaño 1 " in ana.get(f"{path}hoy/").words
    assert rung_of(ana.post(f"{path}hoy/")) == 1 and ladder.attempts.problems().get().data == data
    solve(ana)
    assert own_rung(ana, path) == 1
