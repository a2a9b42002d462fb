"""A round of Acertijos or Problemas."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from claveseccreta.models import RiddleAttempt
from config.classroom.models import Classroom
from config.problems import ladders
from tests.config.test_admin import MODELS, url
from tests.config.test_queries import queries
from tests.config.test_reset_games import reset
from tests.problems.solving import err, key_of, problem_of, quickest, rows_of, solve
from tests.rooms import begin, enter, finish_round, lobby, pupil_id, results
from tresenraya.models import TresAttempt

ATTEMPTS = {"acertijo": RiddleAttempt, "problema": TresAttempt}


@pytest.fixture(params=ATTEMPTS)
def activity(request):
    return request.param


@pytest.fixture
def start(new_visitor, activity):
    def start(size, /, **options):
        host, pupils = lobby(new_visitor, size)
        begin(host, pupils, activity, **options)
        return host, pupils

    return start


def play(pupil, host, *ways):
    """Take the next problems, each in one way: u for unaided, m after a mistake, s to skip."""
    for way in ways:
        pupil.get(host.path)
        if way == "m":
            err(pupil)
        reply = pupil.act("resign") if way == "s" else solve(pupil)
    return reply


def answer_of(page):
    return key_of(page) if rows_of(page) else quickest(page)[0]


def test_only_unaided_first_answers_score_as_the_page_says(start):
    host, pupils = start(5)
    assert "a la primera da 3 puntos, y los tres, 10" in pupils[0].page.words
    for pupil, ways in zip(pupils, ("uuu", "umu", "sus"), strict=False):
        play(pupil, host, *ways)
    err(pupils[3])
    finish_round(host)
    assert list(results(host).values()) == [[10], [6], [3], [0], [None]]
    assert "2 de 3 a la primera: +6" in pupils[1].reload().words
    assert err(pupils[4]).status == 409


def test_each_problem_leads_to_the_next_and_the_last_closes_the_round(start):
    host, [pupil] = start(1)
    for number in (1, 2):
        assert (
            f" {number} · Peldaño 1" in pupil.page.words
            and f"{number - 1}/3" in host.reload().words
        )
        pupil.get(re.search(r'class="button main"\s+href="([^"]+)"', solve(pupil).text)[1])
    assert "Puesto 1 · 10 pts" in solve(pupil).words and pupil.page.values("data-step")
    assert "Ronda 1 terminada" in host.reload().words


def test_neighbours_and_a_latecomer_have_the_same_problem_with_other_answers(start, eva):
    host, pupils = start(3, rung=4)
    enter(eva, host, "Eva")
    eva.get(host.path)
    pages = [pupil.page for pupil in (*pupils, eva)]
    assert len({answer_of(page) for page in pages}) == 4
    shapes = [[row[1:] for row in rows_of(p)] or sorted(p.marks.values()) for p in pages]
    assert shapes == shapes[:1] * 4
    assert problem_of(eva.reload()) == problem_of(pages[-1]) and solve(eva).state == "won"


def test_no_solution_is_shown_before_the_round_closes(start):
    host, (ana, luis) = start(2)
    assert "Pista" not in re.findall(r">(\w+)</button>", ana.page.text)
    assert ana.act("hint").alerts == ["En una ronda no hay pistas."]
    skipped, solved = play(ana, host, "s").path, play(ana, host, "u").path

    def told(viewer, path):
        page = viewer.get(f"{path.rpartition('/')[0]}/?step=99")
        assert any(page.values("data-known")) <= bool(page.values("data-step")) or path == solved
        return bool(page.values("data-step") or page.values("data-secret"))

    assert host.get(f"{host.path}comentar/1/").status == 404
    viewers, room = (ana, host, luis), host.path
    assert not any(told(viewer, path) for viewer in viewers for path in (skipped, solved))
    host.get(room)
    finish_round(host)
    assert [told(viewer, skipped) for viewer in viewers] == [True, True, False]


def test_comentar_steps_through_the_hardest_first_and_names_nobody(start):
    host, [pupil] = start(1)
    play(pupil, host, *"umu")
    [link] = [href for href in host.reload().values("href") if "comentar" in href]
    first = host.get(link)
    assert " 2 · 0 de 1 a la primera" in first.words and not first.values("data-step")
    slides = [
        host.get(f"{first.path}?paso={n}") for n in range(1, int(first.value("data-last")) + 1)
    ]
    steps = [slide.value("data-step") for slide in slides]
    assert steps[0] == "1" and steps.count(None) == 2
    assert not any("Peque" in slide.words for slide in slides)


def test_a_move_after_the_deadline_counts_for_nothing(start):
    host, [pupil] = start(1, minutes=1)
    play(pupil, host, "u")
    pupil.get(host.path)
    Classroom.objects.update(deadline=timezone.now() - timedelta(seconds=1))
    assert err(pupil).status == 409 and results(host) == {"Peque 1": [3]}


def test_the_round_waits_for_nobody_who_is_out(start):
    host, (ana, luis) = start(2)
    number = pupil_id(host, "Peque 2")
    host.reload()
    host.act("expel", pupil=number)
    assert err(luis).status == 403
    play(ana, host, *"sss")
    assert "Ronda 1 terminada" in host.reload().words


def test_a_seat_takes_its_problems_to_another_device(start, eva):
    host, [pupil] = start(1)
    play(pupil, host, "u")
    second = pupil.get(host.path)
    eva.post(f"{host.path}ask", nickname="Peque 1")
    number = pupil_id(host, "Peque 1")
    host.reload()
    host.act("grant", pupil=number)
    assert problem_of(eva.get(host.path)) == problem_of(second)
    assert err(pupil).status == 403
    play(eva, host, *"uu")
    assert results(host) == {"Peque 1": [10]}


def test_each_problem_is_made_once_and_pages_cost_the_same_in_any_room(start, monkeypatch):
    made, think = [], ladders.think
    monkeypatch.setattr(ladders, "think", lambda *call: made.append(call) or think(*call))

    def cost(size):
        host, pupils = start(size)
        return queries(host.reload), queries(pupils[0].reload), queries(err, pupils[0])

    assert cost(2) == cost(9) and len(made) == 2


def test_a_rounds_attempts_are_the_rooms_and_go_with_it(start, activity, admin_client):
    host, [pupil] = start(1)
    play(pupil, host, "u")
    assert len(pupil.get("/partidas/").values("data-game")) == 1
    attempts = ATTEMPTS[activity]
    reset("--noinput", "--game", attempts._meta.app_label)
    assert attempts.objects.count() == attempts.problems().count() == 3
    admin_client.post(url(attempts, "delete", attempts.objects.first().pk), {"post": "yes"})
    assert [model for model in MODELS if model.objects.exists()] == []
