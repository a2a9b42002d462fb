"""A plan follows its teacher: she skips, repeats, stops, and comes back next week."""

import html
import re

import pytest
from django.core.management import call_command

from config.classroom.models import Classroom, Round
from config.course.models import Bookmark
from config.course.plans import plans
from tests.clock import Clock
from tests.course.teaching import choose, press, step_of, take_part
from tests.dados.test_race import RARE, place, review
from tests.problems.solving import err, solve
from tests.rooms import begin, enter, lobby

# A problem, another, a round of problems, a tournament, its discussion, two rounds, the check.
KEY = "anticipar"
PLAN = plans()[KEY]
TOURNAMENT, DISCUSSION, CHECK = 4, 5, 8


@pytest.fixture
def room(new_visitor):
    return lobby(new_visitor, 2)


def at(host, step):
    choose(host, KEY, step=step)
    return press(host, "next")


def notes_of(host, query=""):
    return host.send("GET", f"{host.path}curso/notas/{query}", None)


def board_of(page):
    return re.search(r'<ol class="diagram".*?</ol>', page.text, re.S)[0]


def test_a_new_room_offers_a_lesson_first_and_then_a_single_round(ana):
    page = ana.post("/sala/")
    assert page.words.index("Elegir una lección") < page.words.index("Empezar ronda")
    assert 'name="activity"' in page.text
    catalogue = ana.get(f"{ana.path}curso/")
    assert catalogue.values("data-plan") == catalogue.values(r'name="plan"\s+value') == [*plans()]


def test_the_invitation_stays_up_until_the_first_press(room):
    host, _ = room
    page = choose(host, KEY)
    assert 'id="door"' in page.text and "Siguiente" in page.words
    page = press(host, "next")
    assert 'id="door"' not in page.text and page.value("data-code")


def test_a_press_sent_twice_counts_once(room):
    host, _ = room
    version = at(host, 1).value("data-version")
    sent = [host.post(f"{host.path}curso/next", htmx=True, version=version) for _ in range(2)]
    assert [(page.status, page.value("data-step")) for page in sent] == [(200, "1"), (409, "1")]


def test_back_turns_to_the_slide_before_and_then_to_the_step_before(room):
    host, _ = room
    at(host, 2)
    assert press(host, "next").value("data-step") == "1"
    assert press(host, "back").value("data-step") is None
    assert [step_of(press(host, "back")) for _ in range(2)] == [1, 1]


def test_repeating_a_problem_gives_another_and_repeating_a_round_plays_it_again(room):
    host, _ = room
    assert board_of(at(host, 1)) != board_of(press(host, "repeat"))
    at(host, TOURNAMENT)
    for button in ("next", "next", "repeat", "next"):
        page = press(host, button)
    assert (step_of(page), page.state, Round.objects.count()) == (TOURNAMENT, "playing", 2)


def test_skipping_a_round_skips_its_discussion_unless_it_was_played(room):
    host, _ = room
    at(host, TOURNAMENT)
    assert step_of(press(host, "skip")) == DISCUSSION + 1
    at(host, TOURNAMENT)
    press(host, "next")
    assert step_of(press(host, "skip")) == DISCUSSION
    assert Round.objects.get().closed_at


def test_the_discussion_steps_through_a_game_of_the_class_with_no_name(room):
    host, pupils = room
    at(host, TOURNAMENT)
    press(host, "next")
    for pupil in pupils:
        take_part(pupil, host)
    x, o = sorted(pupils, key=lambda pupil: "Tu turno" not in pupil.page.text)
    for player, cell in zip([x, o, x, o, x], [0, 3, 1, 4, 2], strict=True):
        player.reload()
        assert player.play(cell).status == 200
    pages = [press(host, "next") for _ in range(6)]
    assert {step_of(page) for page in pages} == {DISCUSSION}
    assert len({page.words for page in pages}) == 6
    assert not any("Peque" in page.text for page in pages)


def test_a_round_has_its_own_options_whatever_the_room_played_last(room):
    host, _ = room
    begin(host, [], "claveseccreta", mode="counts", digits=4)
    assert host.post(f"{host.path}curso/", plan=KEY).alerts == ["Esta ronda aún no ha terminado."]
    host.act("end")
    choose(host, "descartar", step=4)
    press(host, "next")
    press(host, "next")
    assert Round.objects.last().options.items() >= {"mode": "colors", "digits": 3}.items()


def test_a_round_waits_for_somebody_to_join(ana):
    ana.post("/sala/")
    at(ana, TOURNAMENT)
    page = press(ana, "next", status=422)
    assert (page.alerts, step_of(page)) == (["Espera a que se una alguien."], TOURNAMENT)


def test_stopping_gives_single_rounds_back_and_keeps_the_place(room):
    host, _ = room
    at(host, 3)
    page = press(host, "stop")
    assert (
        "Empezar ronda" in page.words and "Seguir con «Mira antes de jugar», paso 3" in page.words
    )
    assert press(host, "next", status=422).alerts == ["No hay ninguna lección en marcha."]


@pytest.mark.parametrize(("left_at", "offered"), [(2, 2), (DISCUSSION, TOURNAMENT)])
def test_next_week_it_offers_to_go_on(new_visitor, left_at, offered):
    with Clock() as clock:
        host, [pupil] = lobby(new_visitor, 1)
        at(host, left_at)
        clock.wait(days=7)
        page = host.reload()
        assert not step_of(page) and page.value(r'name="step"\s+value') == str(offered)
        assert f"Seguir en el paso {offered}" in host.get(f"{host.path}curso/").words
        choose(host, KEY, step=offered)
        clock.wait(days=7)  # nobody came, so that lesson leaves no trace
        assert host.reload().value(r'name="step"\s+value') == str(offered)
        enter(pupil, host, "Peque 1")
        assert step_of(at(host, offered)) == offered


def test_a_lesson_that_reached_its_last_step_is_done(room):
    host, _ = room
    at(host, len(PLAN.steps))
    assert "Elegir una lección" in press(host, "next").words
    assert host.get(f"{host.path}curso/").words.count("✓ Hecha") == 1


def test_her_notes_follow_the_step_and_can_run_the_lesson(room):
    host, _ = room
    at(host, 1)
    assert PLAN.steps[0].ask.es in notes_of(host).words
    assert PLAN.steps[1].listen.es in press(host, "skip", notes="").words
    version = Classroom.objects.get().version
    page = host.post(f"{host.path}curso/skip", version=version, notes="")
    assert page.path.endswith("/notas/") and PLAN.steps[2].ask.es in page.words


def test_her_notes_count_who_has_the_idea_and_name_the_rest_when_asked(room):
    host, (quick, slow) = room
    at(host, CHECK)
    press(host, "next")
    for _ in range(2):
        take_part(quick, host)
        solve(quick)
    take_part(slow, host)
    err(slow)
    for _ in range(2):  # the check's results, and the last step
        press(host, "next")
        assert "1 de 2" in notes_of(host).words and "Peque" not in notes_of(host).text
        assert notes_of(host, "?ver=1").values("data-pupil") == ["Peque 2"]


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_printed_plan_has_every_note_in_her_language(ana, language):
    ana.post("/sala/")
    page = ana.get(f"{ana.path}curso/{KEY}/", headers={"Accept-Language": language})
    for text in (text for step in PLAN.steps for text in (step.ask, step.listen)):
        assert getattr(text, language) in html.unescape(page.text)


def test_the_course_is_the_hosts_alone(room):
    host, (pupil, _) = room
    version = at(host, 1).value("data-version")
    for path in ("", "notas/", f"{KEY}/"):
        assert pupil.get(f"{host.path}curso/{path}").status == 403
    for path in ("", "next", "back", "skip", "repeat", "stop"):
        page = pupil.post(f"{host.path}curso/{path}", plan=KEY, version=version, notes="")
        assert page.status == 403 and PLAN.steps[0].ask.es not in page.words
    assert host.reload().value("data-version") == version


@pytest.mark.parametrize("fields", [{}, {"plan": "otra"}, {"plan": KEY, "step": 50}])
def test_a_lesson_or_step_that_does_not_exist_is_refused(ana, fields):
    ana.post("/sala/")
    page = ana.post(f"{ana.path}curso/", **fields)
    assert page.status == 422 and page.alerts[0].startswith("Esa lección no")


def test_resetting_the_rooms_takes_their_places_in_the_course(room):
    at(room[0], 1)
    call_command("reset_games", "--noinput", "--game", "salas", verbosity=0)
    assert not Bookmark.objects.exists()


def test_the_address_on_the_projector_is_the_site_and_the_code(ana, luis):
    page = ana.post("/sala/")
    code = page.value("data-code")
    assert f"testserver/{code}" in page.words
    for typed in (code, f"{code.lower()}/", code.replace("-", "")):
        assert luis.get(f"/{typed}").path == ana.path
    assert luis.get("/OOO-111").alerts


def test_a_race_shows_its_leftovers_and_keeps_the_best_placing_for_after_the_last(room):
    host, pupils = room
    choose(host, "formas-de-sumar", step=2)
    for is_last in (False, True):
        for _ in range(2):
            press(host, "next")
        for pupil in pupils:
            assert 'id="caution"' in notes_of(host).text
            take_part(pupil, host)
            place(pupil, RARE)
        assert 'id="caution"' not in notes_of(host).text
        assert len(press(host, "next").values("data-roll")) == 1
        host.reload()
        page = host.act("roll", all=1)
        if not is_last:
            assert "La mejor colocación" not in page.words
            page = press(host, "next")
        assert ("Fichas que le quedan" in page.words) != is_last
        for words in (page.words, review(pupils[0])):
            assert ("La mejor colocación" in words) == is_last
