"""Acertijos: answers, hints and their words."""

import re
from random import Random

import pytest
from django.utils import translation

from claveseccreta.models import RiddleAttempt
from claveseccreta.problems.sentences import pointer, sentence
from claveseccreta.rules import count, score
from claveseccreta.solver import riddles
from claveseccreta.solver.riddles import Fact, Riddle, Row, Rule, Step
from tests.problems.solving import RIDDLES, key_of, rows_of, solve


@pytest.mark.parametrize(("level", "digits"), [(1, 3), (" ２", 3), (3, 4), (4, 4), (5, 5)])
def test_each_level_is_solved_from_its_rows(ana, level, digits):
    key = key_of(ana.post(RIDDLES, rung=level))
    assert len(key) == digits
    assert ana.act("move", guess=" ".join(key)).value("data-secret") == key


def test_a_wrong_answer_is_told_a_row_that_it_breaks(ana):
    rows = rows_of(ana.post(RIDDLES, rung=3))
    for answer in ("0123", rows[-1][0]):
        [alert] = ana.act("move", guess=answer).alerts
        digits, *counts = rows[int(re.search(r"fila (\d)", alert)[1]) - 1]
        assert digits in alert and list(count(score(answer, digits))) != counts
        assert re.search(rf'class="played lit"\s+data-row="{digits}"', ana.page.text)


@pytest.mark.parametrize("typed", ["", "12", "112", "12a"])
def test_what_is_no_key_costs_nothing_and_stays_typed(ana, typed):
    ana.post(RIDDLES)
    reply = ana.act("move", guess=typed)
    assert reply.status == 422 and reply.alerts
    assert re.search(rf'name="guess"\s+value="{typed}"', reply.text)
    assert "sin ayuda" in solve(ana).words


@pytest.mark.parametrize("level", [1, 3, 5])
def test_hints_point_then_explain_until_the_key_is_known(ana, level):
    key = key_of(ana.post(RIDDLES, rung=level))
    steps = Riddle.load(RiddleAttempt.objects.get().problem.data).steps
    for shown, step in enumerate(steps):
        if step.rows:
            page = ana.act("hint")
            assert "Mira la" in page.words and len(page.values("data-step")) == shown
        page = ana.act("hint")
        assert len(page.values("data-step")) == shown + 1
        assert page.text.count('"played lit"') == len(step.rows)
    assert "escribe la clave" in ana.act("hint").words
    assert "".join(ana.page.values("data-known")) == key and ana.page.state == "playing"
    assert "con ayuda" in solve(ana).words


def test_a_wrong_note_is_told_first(ana):
    key = key_of(ana.post(RIDDLES))
    out = min(set("0123456789") - set(key))
    assert f"has tachado el {key[1]}" in ana.act("hint", crossed=key[1] + out).words
    assert f"has rodeado el {out}" in ana.act("hint", circled=key + out + "x²").words
    assert not ana.page.values("data-step")


def test_a_hint_skips_what_the_notes_show(ana):
    key = key_of(ana.post(RIDDLES, rung=3))
    notes = {"circled": key, "crossed": "".join(set("0123456789") - set(key))}
    while "escribe la clave" not in ana.act("hint", **notes).words:
        pass
    attempt = RiddleAttempt.objects.get()
    told = [Riddle.load(attempt.problem.data).steps[index] for index in attempt.progress["shown"]]
    assert len(told) < len(Riddle.load(attempt.problem.data).steps)
    assert all(any(fact.place is not None for fact in step.gives) for step in told)


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_kind_of_step_is_one_sentence_that_names_its_rows(language):
    rules = set()
    with translation.override(language):
        for seed in range(100):
            rows, _key, steps = riddles.make(1 + seed % 5, Random(seed))
            for step in steps:
                rules.add(step.rule)
                text = sentence(step, rows)
                assert re.fullmatch(r"[A-Z][^.%]+\.", text)
                assert ("fila" in text) == (language == "es" and bool(step.rows))
                assert all(
                    str(row + 1) in text and str(row + 1) in pointer(step) for row in step.rows
                )
    assert rules == set(Rule)


def test_two_rows_are_compared_in_plain_words():
    step = Step(Rule.DIGITS_DIFFER, (0, 1), (), (Fact("4"), Fact("3", holds=False)))
    with translation.override("es"):
        assert sentence(step, [Row("136", 1, 0), Row("164", 1, 1)]) == (
            "Las filas 1 y 2 comparten el 1 y el 6, y la 2 tiene 1 cifra más de la clave, "
            "así que el 4 sí está y el 3 no está."
        )
