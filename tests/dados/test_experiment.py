import pytest

from dados import rules
from dados.models import Experiment, Roll
from tests.rooms import begin, finish_round, lobby, totals


def test_points_follow_the_real_probability():
    assert [rules.prediction_points(2, sum) for sum in range(2, 13)] == [
        2,
        3,
        5,
        7,
        8,
        10,
        8,
        7,
        5,
        3,
        2,
    ]
    assert {rules.prediction_points(1, face) for face in range(1, 7)} == {10}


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
