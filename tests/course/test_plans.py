"""The ready lessons as data, and each of them taught from its first step to its last."""

import html
from collections import Counter

import pytest

from config.classroom.models import Round
from config.classroom.models.activities import activities, activity_of
from config.course.plans import Kind, plan_treating, plans
from config.course.slides import problem_of
from config.problems.ladders import ladders
from dados.models import Heat
from dados.solver import best_placing
from tests.course.teaching import choose, press, step_of, take_part
from tests.dados.test_race import place
from tests.rooms import lobby

PLANS = list(plans().values())


def test_there_are_six_lessons_for_each_age_across_the_three_games():
    assert Counter(tuple(plan.ages) for plan in PLANS) == {(6, 8): 6, (9, 12): 6}
    assert len({(tuple(plan.ages), plan.game) for plan in PLANS}) == 6


def test_every_lesson_has_the_same_shape_and_both_languages():
    for plan in PLANS:
        kinds = [step.kind for step in plan.steps]
        assert 40 <= plan.minutes <= 45
        assert [kinds[0], *kinds[-2:]] == [Kind.PROBLEM, Kind.CHECK, Kind.CLOSING]
        assert kinds[kinds.index(Kind.DISCUSSION) - 1] == Kind.ROUND
        assert plan.steps[-2].options == {"rung": plan.rung}
        texts = [plan.title, plan.idea]
        for step in plan.steps:
            texts += [step.ask, step.listen] + [step.wall] * (step.kind != Kind.PROBLEM)
        assert all(text.es and text.en and text.es != text.en for text in texts)


def test_a_round_names_only_options_that_its_game_has():
    for step in (step for plan in PLANS for step in plan.steps if step.activity):
        assert step.options.keys() <= activity_of(step.activity).form_class().fields.keys()


def test_every_mistake_and_slip_has_a_lesson_and_no_lesson_treats_an_unknown_one():
    known = {f"{ladder.app}.{key}" for ladder in ladders() for key in ladder.mistakes}
    known |= {f"{one.app.label}.{key}" for one in activities().values() for key in one.slips}
    assert {key for plan in PLANS for key in plan.treats} == known


def test_of_two_lessons_for_a_mistake_the_nearer_to_the_class_is_chosen():
    assert plan_treating("dados", "all_equal", rung=1).key == "mas-probable"
    assert plan_treating("dados", "all_equal", rung=5).key == "contar-casos"
    assert plan_treating("dados", "no_such_mistake") is None


def test_the_problem_whose_numbers_a_note_quotes_is_still_that_one():
    plan = plans()["contar-casos"]
    assert "5 y 6" in plan.steps[0].listen.es
    assert problem_of(plan, plan.steps[0]).answer == "11"


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.key)
def test_one_button_runs_every_step_and_never_projects_a_note(new_visitor, plan):
    host, [pupil] = lobby(new_visitor, 1)
    notes = [text.es for step in plan.steps for text in (step.ask, step.listen)]
    choose(host, plan.key)
    walls = {step.number: "" for step in plan.steps}
    for _ in range(600):
        page = press(host, "next")
        if not step_of(page):
            break
        walls[step_of(page)] += html.unescape(page.text)
        if page.state == "playing":
            take_part(pupil, host)
            if (step := plan.steps[step_of(page) - 1]).activity == "claveseccreta":
                assert pupil.guess("1234"[: step.options["digits"]]).status == 200
            elif step.activity == "carrera" and not page.values("data-roll"):
                assert place(pupil, best_placing(Heat.objects.latest("pk").dice)).status == 200

    assert 'id="podium"' in page.text
    for step in plan.steps:
        assert (step.wall.es if step.wall else 'data-step="1"') in walls[step.number]
        assert not any(note in walls[step.number] for note in notes)
    rounds = [(one.game, one.options, bool(one.closed_at)) for one in Round.objects.all()]
    assert rounds == [
        (step.activity, step.cleaned_options(), True) for step in plan.steps if step.activity
    ]
