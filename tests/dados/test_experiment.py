from collections import Counter

import pytest

from dados import solver
from dados.models import Experiment, Roll
from dados.solver import ORDINARY_PAIR
from tests.rooms import begin, finish_round, lobby, totals


def sums_on(page):
    first, second = ([int(face) for face in die.split(",")] for die in page.values("data-faces"))
    return Counter(a + b for a in first for b in second)


def test_points_follow_the_real_probability():
    points = [solver.prediction_points(ORDINARY_PAIR, total) for total in range(2, 13)]
    assert points == [2, 3, 5, 7, 8, 10, 8, 7, 5, 3, 2]


def test_each_round_has_other_dice_whose_faces_give_the_answer(new_visitor):
    host, [pupil] = lobby(new_visitor, 1)
    answers = []
    for _ in range(6):
        begin(host, [pupil], "dados", dice="")
        sums = sums_on(pupil.page)
        assert sums == sums_on(host.reload())
        assert "iluminada" not in pupil.page.text + host.page.text
        [(answer, cells)] = sums.most_common(1)
        pupil.act("predict", prediction=answer)
        pupil.act("roll", times=100)
        counts = Experiment.objects.latest("pk").counts
        assert {total for total, count in enumerate(counts, 2) if count} <= set(sums)
        assert finish_round(host).words.count(f"{answer} (iluminada)") == cells
        assert pupil.reload().state == "won"
        answers.append(answer)
    assert len(set(answers)) >= 4 and totals(host) == {"Peque 1": 60}


def test_a_sum_that_these_dice_cannot_give_scores_nothing_and_the_table_shows_why(new_visitor):
    host, [pupil] = lobby(new_visitor, 1)
    begin(host, [pupil], "dados", dice="")
    Experiment.objects.update(faces=[[1, 1, 1, 2, 2, 3], [1, 1, 1, 1, 2, 3]])
    pupil.act("predict", prediction=7)
    finish_round(host)
    words = pupil.reload().words
    assert "El 2 es la suma más probable: está en 12 de las 36 casillas." in words
    assert "La predicción, el 7, está en 0." in words and totals(host) == {"Peque 1": 0}


def test_a_prediction_that_cannot_be_wrong_earns_nothing(new_visitor):
    host, [pupil] = lobby(new_visitor, 1)
    begin(host, [pupil], "dados", dice=1)
    assert pupil.page.values("data-faces") == ["1,2,3,4,5,6"]
    pupil.act("predict", prediction=3)
    finish_round(host)
    assert (pupil.reload().state, totals(host)) == ("draw", {"Peque 1": 0})


def test_its_rules_are_the_experiments_own(room):
    words = room[1].page.words
    assert "busca la suma" in words and "apuestan" not in words


@pytest.fixture
def room(new_visitor):
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, "dados", dice=2, limit=150)
    return host, *pupils


def test_a_pupil_predicts_and_then_rolls_up_to_the_limit(room):
    host, first, second = room
    assert first.act("roll", times=1).status == first.act("predict", prediction=1).status == 422
    first.act("predict", prediction="７")
    assert first.act("predict", prediction=8).status == first.act("roll", times=5).status == 422
    assert [first.act("roll", times=n).status for n in (1, 10, 100, 100, 1)] == [200] * 4 + [422]
    second.act("predict", prediction=12)
    page = second.act("roll", times=10).words
    assert "Tus tiradas: 10" in page
    assert "Tiradas de la clase" not in page
    assert "Tiradas de la clase: 160" in host.reload().words
    assert (sum(Experiment.objects.get().counts), Roll.objects.count()) == (160, 0)
    host.act("reveal")
    second.act("roll", times=1)
    assert "Tiradas de la clase: 160 (al mostrar lo esperado)" in first.reload().words
    assert 'hx-trigger="every' not in first.page.text
    finish_round(host)
    assert "Tiradas de la clase: 161 ·" in first.reload().words
    assert totals(host) == {"Peque 1": 10, "Peque 2": 2}


def test_predictions_and_the_expected_shape_wait_for_the_host(room):
    host, first, second = room
    first.act("predict", prediction=7)
    for _ in range(6):
        first.act("roll", times=10)
    assert "≈" not in host.reload().words + first.page.words
    own = second.path
    assert "Predicción" not in second.get(first.path).words
    assert "7 ≈10" in host.act("reveal").words
    second.get(own)
    assert second.act("predict", prediction=7).status == 422
