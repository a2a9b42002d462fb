"""Problemas of Dados, as they are played."""

import re
from itertools import pairwise
from random import Random

import pytest

from dados.models import DadosAttempt
from dados.problems.ladder import LADDER
from dados.problems.rolls import RollsPresenter
from dados.solver import ORDINARY_PAIR, Event
from dados.solver.problems import RUNGS, SAME, Claim, Kind, Option, Problem, Question, make
from dados.solver.problems import Misconception as Wrong
from tests.problems.solving import CHANCES, chance_of, err, solve
from tests.rooms import begin, lobby

SEVEN_OR_TWELVE = Problem(
    Question(Kind.WHICH_SUM, tuple(Claim(ORDINARY_PAIR, Event.sum_of(n)) for n in (7, 12))),
    (Option(SAME, Wrong.ALL_EQUAL), Option(0), Option(1, Wrong.LARGER)),
)
CELLS_OF_EIGHT = Problem(
    Question(Kind.SUM_CELLS, (Claim(ORDINARY_PAIR, Event.sum_of(8)),)),
    (Option(3, Wrong.UNORDERED), Option(5), Option(6, Wrong.DOUBLES_TWICE)),
)


@pytest.fixture
def given(new_visitor):
    def start(problem):
        player = new_visitor()
        player.post(CHANCES, rung=3)
        DadosAttempt.problems().update(data=problem)
        player.reload()
        return player

    return start


def lit(page):
    return page.text.count('<td class="lit"'), page.text.count('<td class="ringed"')


@pytest.mark.parametrize("rung", RUNGS)
def test_every_rung_is_hinted_answered_explained_and_rolled(new_visitor, rung):
    player = new_visitor()
    page = player.post(CHANCES, rung=rung)
    assert page.value("data-rung") == str(rung)
    assert page.text.count('name="answer"') == (2 if rung < 3 else 3)
    assert ("Ejemplo" in page.words) == (rung <= 3)
    assert not re.search(
        r'choice (right|wrong)|class="(lit|ringed)"', page.text.split("picture")[1]
    )
    assert player.act("hint").values("data-step") == ["1"]
    assert len(err(player).alerts) == 1
    page = solve(player)
    assert page.state == "won" and "con ayuda" in page.words and len(page.values("data-step")) > 1
    words = player.get(f"{player.path}tiradas/").words
    assert "de las 360 tiradas" in words
    assert rung != 11 or re.search(r"tiradas, hay al menos un \d y la suma es", words)


@pytest.mark.parametrize("rung", RUNGS)
def test_every_mistake_has_its_reply_and_no_step_shows_the_answer_before_the_last(rung):
    rng = Random(0)
    for problem in (make(rung, rng) for _ in range(15)):
        scenes = LADDER.scenes(problem)
        for place, option in enumerate(problem.options):
            if option.mistake:
                scene = scenes.playing({"tried": [place], "shown": 1, "has_just_erred": True})
                assert scene.is_alert and scene.remark and option.mistake in LADDER.mistakes
        boards = [scenes.solution(step).board for step in range(len(scenes.steps) + 1)]
        verdicts = [board.choices[problem.right].verdict for board in boards]
        assert verdicts == [""] * len(scenes.steps) + ["right"]


def test_whoever_thinks_all_sums_alike_is_shown_why_not_and_the_mistake_is_kept(given):
    player = given(SEVEN_OR_TWELVE)
    page = player.act("move", answer=0)
    assert "No todas las sumas son igual de probables" in page.alerts[0] and lit(page) == (6, 1)
    assert "más grande" in player.act("move", answer=2).alerts[0]
    assert "6 es más que 1. La respuesta es 7." in player.act("move", answer=1).words
    attempt = DadosAttempt.objects.get()
    assert (attempt.mistake, attempt.is_helped) == ("all_equal", True)
    assert "Tu primera respuesta: Igual de probables" in player.get(f"{player.path}tiradas/").words


def test_a_reply_takes_its_example_from_the_problem(given):
    player = given(CELLS_OF_EIGHT)
    assert "6 y 2 no es lo mismo que 2 y 6" in player.act("move", answer=0).alerts[0]
    assert "4 y 4 es una sola casilla" in player.act("move", answer=2).alerts[0]


def test_a_bad_or_repeated_answer_is_refused_and_only_a_wrong_one_is_help(given):
    player = given(CELLS_OF_EIGHT)
    assert [player.act("move", answer=bad).status for bad in ("", "3", "-1", "x")] == [422] * 4
    assert not DadosAttempt.objects.get().is_helped
    player.act("move", answer=0)
    again = player.act("move", answer=0)
    assert again.status == 422 and "ya la has probado" in again.words


def test_pista_stops_short_of_the_answer(given):
    player = given(SEVEN_OR_TWELVE)
    assert [lit(player.act("hint")) for _ in range(3)] == [(6, 0), (6, 1), (6, 1)]
    assert "La respuesta es" not in player.page.words and player.page.state == "playing"


def test_only_its_player_can_roll_it_and_only_once_it_is_over(given, new_visitor):
    player = given(SEVEN_OR_TWELVE)
    rolls = f"{player.path}tiradas/"
    assert player.get(rolls).state == "playing"
    assert "Lanzar 360 veces" in player.act("resign").words
    assert "La correcta: 7" in player.get(rolls).words
    assert "La correcta" not in new_visitor().get(rolls).words


def test_what_is_said_of_the_rolls_is_true_of_them(given):
    player = given(CELLS_OF_EIGHT)
    player.act("move", answer=0)
    attempt, kinds = DadosAttempt.objects.get(), set()
    for seed in range(80):
        rolls = RollsPresenter(attempt, Random(seed))
        predicted, expected, times = (int(bar.text) for bar in rolls.chart.bars)
        cells = [square for row in rolls.grid.rows for square in row.squares]
        assert (predicted, expected, sum(int(cell.text) for cell in cells)) == (30, 50, 360)
        assert times == sum(int(cell.text) for cell in cells if cell.look)
        kind = "Justo" if times == 50 else "es normal" if 38 <= times <= 63 else "es raro"
        assert kind in rolls.findings[0]
        kinds.add(kind)
    assert len(kinds) == 3


def test_a_sheet_has_six_questions_with_their_options_and_whole_solutions(new_visitor):
    page = new_visitor().post(f"{CHANCES}hoja/", rung=11)
    assert (
        len(page.values("data-answer"))
        == page.words.count("Ninguna: es justo")
        - sum(answer.startswith("Ninguna") for answer in page.values("data-answer"))
        == 6
    )
    assert page.words.count("Solo quedan las 11 casillas") == 6


def test_the_days_problem_is_the_same_for_all(new_visitor):
    first, second = new_visitor(), new_visitor()
    for player in (first, second):
        player.post(f"{CHANCES}hoy/")
    assert chance_of(first) == chance_of(second) and solve(first).state == "won"


def test_at_their_own_level_a_pupil_can_roll_a_problem_while_the_round_goes_on(new_visitor):
    host, [pupil] = lobby(new_visitor, 1)
    begin(host, [pupil], "dados-ladder")
    assert "Lanzar 360 veces" not in err(pupil).words
    assert "Lanzar 360 veces" in solve(pupil).words
    assert "Tu primera respuesta" in pupil.get(f"{pupil.path}tiradas/").words


@pytest.mark.parametrize("rung", [1, 3, 11])
def test_in_a_round_neighbours_have_other_questions_and_nobody_has_one_twice(new_visitor, rung):
    host, pupils = lobby(new_visitor, 7)
    begin(host, pupils, "dados-problema", rung=rung)
    assert "Dados · Problemas" in host.reload().words
    firsts = [chance_of(pupil) for pupil in pupils]
    assert all(one.question != other.question for one, other in pairwise(firsts))
    assert len(set(firsts)) == 7
    dealt = DadosAttempt.objects.values_list("entry", "problem__data")
    assert len({(entry, LADDER.likeness(data)) for entry, data in dealt}) == 21
