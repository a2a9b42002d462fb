"""What Acertijos and Problemas share, played alone."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from claveseccreta.models import RiddleAttempt
from claveseccreta.problems.ladder import LADDER as CLAVE
from tests.config.test_queries import queries
from tests.config.test_reset_games import reset
from tests.problems.solving import PROBLEMS, RIDDLES, err, problem_of, solve
from tresenraya.models import TresAttempt
from tresenraya.problems.ladder import LADDER as TRES

ATTEMPTS = {RIDDLES: RiddleAttempt, PROBLEMS: TresAttempt}


@pytest.fixture(params=ATTEMPTS)
def path(request):
    return request.param


def tally(page):
    return [page.values(f"data-{kind}") for kind in ("unaided", "helped", "failed")]


def test_looking_makes_nothing(ana, path):
    assert [ana.get(f"{path}{page}").status for page in ("", "hoy/", "hoja/")] == [200] * 3
    assert not ATTEMPTS[path].problems().exists()


def test_a_problem_stays_the_same_and_keeps_its_answer_to_itself(ana, path):
    first = ana.post(path)
    assert first.state == "playing" and problem_of(first)
    for page in (ana.reload(), ana.get(f"{first.path}?step=99")):
        assert problem_of(page) == problem_of(first)
        assert not (page.values("data-step") or page.values("data-secret"))
        assert not any(page.values("data-known")) and 'class="best"' not in page.text


def test_unaided_helped_and_failed_are_kept_apart(ana, path):
    ana.post(path, rung=1)
    assert "¡Resuelto sin ayuda!" in solve(ana).words
    for aid in (err, lambda player: player.act("hint")):
        ana.post(path, rung=1)
        assert aid(ana).state == "playing"
        assert "Resuelto con ayuda" in solve(ana).words and ana.page.state == "won"
    ana.post(path, rung=1)
    assert ana.act("resign").state == "lost"
    ana.post(path)
    statistics = f"/{path.split('/')[1]}/estadisticas/"
    assert tally(ana.get(path)) == tally(ana.get(statistics)) == [["1"], ["2"], ["1"]]
    games = ana.get("/partidas/")
    assert len(games.values("data-game")) == 5
    states = ("Sin ayuda", "Con ayuda", "Sin resolver", "A medias")
    assert [games.words.count(f" · {state}") for state in states] == [1, 2, 1, 1]


def test_the_solution_is_stepped_through_afterwards(ana, path):
    start = ana.post(path)
    steps = ana.act("resign").values("data-step")
    assert steps and problem_of(ana.page) == problem_of(start)
    for step in steps:
        assert f"{step}/{len(steps)}" in ana.get(f"{start.path}?step={step}").words
    assert f"{len(steps)}/{len(steps)}" in ana.get(f"{start.path}?step=999").words
    assert ana.get(f"{start.path}?step=x").status == 200


def test_an_action_sent_twice_acts_once_and_only_for_its_player(ana, luis, path):
    luis.get(ana.post(path).path)
    assert [luis.act(action).status for action in ("hint", "resign")] == [403, 403]
    assert err(luis).status == 403
    assert [ana.act("hint", version=0).status for _ in range(2)] == [200, 409]
    solve(ana)
    assert [ana.act(action).status for action in ("hint", "resign")] == [422, 422]


def test_it_works_without_javascript(ana, path):
    page = ana.post(path)
    assert ana.act("hint", htmx=False).path == page.path and "Con ayuda" in ana.page.words
    assert ana.act("resign", htmx=False).state == "lost"


@pytest.mark.parametrize("page", ["", "hoja/"])
@pytest.mark.parametrize("value", ["0", "99", "x", "2,5"])
def test_a_rung_that_does_not_exist_is_refused(ana, path, page, value):
    reply = ana.post(f"{path}{page}", rung=value)
    assert reply.status == 422 and value in reply.alerts[0]


def test_todays_is_one_problem_and_one_attempt_each(ana, luis, path):
    first, other = ana.post(f"{path}hoy/"), luis.post(f"{path}hoy/")
    assert problem_of(first) == problem_of(other) and first.path != other.path
    assert ana.post(f"{path}hoy/").path == ana.get(f"{path}hoy/").path == first.path
    attempts = ATTEMPTS[path]
    visitor = attempts.objects.earliest("created_at").visitor
    assert not attempts.has_done_today(visitor)
    ana.act("resign")
    assert attempts.has_done_today(visitor)
    attempts.problems().update(day=timezone.localdate() - timedelta(days=1))
    assert not attempts.has_done_today(visitor)


def test_a_friends_page_gives_nothing_of_todays_away(ana, luis, path):
    start = ana.post(f"{path}hoy/")
    for act in (lambda: ana.act("hint"), lambda: ana.act("hint"), lambda: solve(ana)):
        act()
        seen = luis.get(f"{start.path}?step=99")
        assert problem_of(seen) == problem_of(start) and "Mira la" not in seen.words
        assert not (seen.values("data-step") or seen.values("data-secret"))
        assert not any(seen.values("data-known")) and 'class="best"' not in seen.text


@pytest.mark.parametrize("ladder", [CLAVE, TRES])
def test_the_week_climbs_to_the_top_rung(db, ladder):
    week = [ladder.rung_on(date(2026, 12, 21) + timedelta(days=day)).number for day in range(7)]
    assert week == sorted(week) and 1 < week[0] < week[-1] == len(ladder.rungs)


def test_a_reset_spares_a_daily_problem_in_use_and_never_changes_it(ana, luis, path):
    attempts, first = ATTEMPTS[path], ana.post(f"{path}hoy/")
    ana.post(path)
    attempts.objects.update(active_at=timezone.now() - timedelta(days=31))
    luis.post(f"{path}hoy/")
    reset("--noinput", "--older-than", "30")
    assert (attempts.objects.count(), attempts.problems().count()) == (1, 1)
    reset("--noinput")
    assert not attempts.problems().exists() and ana.get(first.path).status == 404
    assert problem_of(ana.post(f"{path}hoy/")) == problem_of(first)


def test_a_sheet_has_six_problems_and_answers_for_its_maker_alone(ana, luis, path):
    sheet = ana.post(f"{path}hoja/", rung=2)
    assert sheet.text.count('class="stage"') == len(sheet.values("data-answer")) == 6
    assert ana.get(sheet.path).words == sheet.words
    seen = luis.get(sheet.path)
    assert seen.text.count('class="stage"') == 6
    assert not seen.values("data-answer") and "Soluciones" not in seen.words
    assert sheet.path in ana.get("/partidas/").values("href")


def test_the_home_page_links_to_problems_but_does_not_continue_them(ana, path):
    ana.post(path)
    home = ana.get("/")
    assert path in home.values("href") and "Continuar" not in home.words
    game = ana.post(f"/{path.split('/')[1]}/")
    assert not [link for link in game.values("href") if link.endswith(".css") and "probl" in link]


def test_a_move_costs_three_queries(ana, path):
    ana.post(path)
    assert queries(err, ana) == 3
