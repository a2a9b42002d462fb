"""Acertijos: answers, hints and their words."""

import re
from itertools import permutations
from random import Random

import pytest
from django.utils import translation

from claveseccreta.models import RiddleAttempt
from claveseccreta.problems.ladder import LADDER
from claveseccreta.problems.mistakes import MISTAKES, mistake_in
from claveseccreta.problems.scenes import RiddleScenes
from claveseccreta.problems.sentences import sentence
from claveseccreta.rules import Clue, count, score
from claveseccreta.solver import riddles
from claveseccreta.solver.riddles import Fact, Riddle, Row, Rule, SmallRow, Stage, Step, unfold
from tests.problems.solving import RIDDLES, err, key_of, rows_of, solve

RUNGS = range(1, len(LADDER.rungs) + 1)


def at(level):
    return LADDER.rung_of(level).number


def said(step, rows):
    with translation.override("es"):
        return [sentence(moment, rows) for moment in unfold([step])]


@pytest.mark.parametrize("rung", RUNGS)
def test_each_rung_is_solved_from_its_page_which_explains_its_signs(ana, rung):
    page, level = ana.post(RIDDLES, rung=rung), riddles.LEVELS[riddles.RUNGS[rung - 1]]
    key, keys = key_of(page), page.values("data-key")
    assert len(key) == level.digits and len(keys) == level.board.keys and set(key) <= set(keys)
    assert bool(page.values("data-clue")) != bool(page.values("data-hits"))
    assert re.search(r'class="meanings".*en su sitio.*en otro sitio', page.text, re.S)
    assert ('class="worked"' in page.text) == (rung <= 3)
    assert page.values("data-known") == [""] * len(key)
    assert ana.act("move", guess=" ".join(key)).value("data-secret") == key


@pytest.mark.parametrize("level", riddles.RUNGS[:3])
def test_the_example_is_right_and_has_none_of_the_riddles_digits(level):
    for seed in range(10):
        riddle = riddles.make(level, Random(seed))
        example = RiddleScenes(riddle).solution(0).board.example
        row, key, keypad = ("".join(tile.digit for tile, _x in line) for line in example[:3])
        clues = tuple(tile.clue for tile, _x in example.row)
        assert [
            k for k in map("".join, permutations(keypad, len(row))) if score(k, row) == clues
        ] == [key]
        assert set(keypad).isdisjoint(riddle.keypad)
        assert (Clue.PRESENT in clues) == (Clue.PRESENT in riddle.rows[0].colors)
        assert [arrow.end for arrow in example.arrows] == [x for _tile, x in example.key]


def test_a_digit_that_is_not_on_the_keypad_costs_nothing(ana):
    keys = ana.post(RIDDLES, rung=1).values("data-key")
    reply = ana.act("move", guess=f"{keys[0]}0")
    assert reply.status == 422 and ", ".join(keys) in reply.alerts[0]
    assert "sin ayuda" in solve(ana).words


@pytest.mark.parametrize("rung", [1, 9])
def test_the_same_wrong_answer_again_is_told_so(ana, rung):
    ana.post(RIDDLES, rung=rung)
    wrong = "".join(err(ana).values("data-wrong"))
    assert wrong == rows_of(ana.page)[0][0]
    for again in wrong, "":
        reply = ana.act("move", guess=again)
        assert reply.status == 422 and any(f"Ya has probado {wrong}" in a for a in reply.alerts)
    assert RiddleAttempt.objects.get().mistake == "copy"


@pytest.mark.parametrize(
    ("answer", "mistake", "words"),
    [
        ("412", "hit", "el 1 es verde"),
        ("124", "present", "el 2 es amarillo"),
        ("132", "miss", "el 3 es rojo"),
    ],
)
def test_a_wrong_answer_is_told_the_colour_that_it_goes_against(answer, mistake, words):
    row = SmallRow("123", 1, 1, "1234", (Clue.HIT, Clue.PRESENT, Clue.MISS))
    riddle = Riddle((row,), "142", ())
    with translation.override("es"):
        scene = RiddleScenes(riddle).playing({"answer": answer})
    assert scene.is_alert and words in scene.remark
    assert [one.tile.clue for one in scene.board.rows[0].tiles if one.is_lit] == [mistake]
    assert mistake_in(answer, riddle) == mistake and mistake in MISTAKES


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [("21", ""), ("13", "copy"), ("12", "order"), ("24", "digits"), ("14", "places")],
)
def test_a_mistake_with_counts_is_named(answer, mistake):
    rows = (SmallRow("13", 0, 1, "1234"), SmallRow("34", 0, 0, "1234"))
    assert mistake_in(answer, Riddle(rows, "21", ())) == mistake and mistake in {"", *MISTAKES}


def test_a_wrong_answer_is_told_a_row_that_it_breaks(ana):
    rows = rows_of(ana.post(RIDDLES, rung=at(3)))
    for answer in ("0123", rows[-1][0]):
        [alert] = ana.act("move", guess=answer).alerts
        digits, *counts = rows[int(re.search(r"fila (\d)", alert)[1]) - 1]
        assert digits in alert and list(count(score(answer, digits))) != counts
        assert re.search(rf'class="played lit"\s+data-row="{digits}"', ana.page.text)


@pytest.mark.parametrize("typed", ["", "12", "112", "12a"])
def test_what_is_no_key_costs_nothing_and_stays_typed(ana, typed):
    ana.post(RIDDLES, rung=at(1))
    reply = ana.act("move", guess=typed)
    assert reply.status == 422 and reply.alerts
    assert re.search(rf'name="guess"\s+value="{typed}"', reply.text)
    assert "sin ayuda" in solve(ana).words


@pytest.mark.parametrize("rung", [1, 3, 5, 6, 9, 11])
def test_hints_point_then_explain_until_the_key_is_known(ana, rung):
    key = key_of(ana.post(RIDDLES, rung=rung))
    riddle, shown = Riddle.load(RiddleAttempt.objects.get().problem.data), 0
    for step in riddle.steps:
        if step.rows and not riddle.is_in_colors:
            page = ana.act("hint")
            assert "Mira la" in page.words and len(page.values("data-step")) == shown
        for moment in unfold([step]):
            page, shown = ana.act("hint"), shown + 1
            assert len(page.values("data-step")) == shown
            assert page.text.count('"played lit"') == len(moment.step.rows)
            assert (" supposing" in page.text) == bool(moment.supposed)
    assert "escribe la clave" in ana.act("hint").words
    assert "".join(ana.page.values("data-known")) == key and ana.page.state == "playing"
    assert "con ayuda" in solve(ana).words


def test_a_wrong_note_is_told_first(ana):
    key = key_of(ana.post(RIDDLES, rung=at(1)))
    out = min(set("0123456789") - set(key))
    assert f"has tachado el {key[1]}" in ana.act("hint", crossed=key[1] + out).words
    assert f"has rodeado el {out}" in ana.act("hint", circled=key + out + "x²").words
    assert not ana.page.values("data-step")


def test_a_hint_skips_what_the_notes_show(ana):
    key = key_of(ana.post(RIDDLES, rung=at(3)))
    notes = {"circled": key, "crossed": "".join(set("0123456789") - set(key))}
    while "escribe la clave" not in ana.act("hint", **notes).words:
        pass
    attempt = RiddleAttempt.objects.get()
    told = [Riddle.load(attempt.problem.data).steps[index] for index in attempt.progress["shown"]]
    assert len(told) < len(Riddle.load(attempt.problem.data).steps)
    assert all(any(fact.place is not None for fact in step.gives) for step in told)


def test_every_kind_of_step_is_in_short_sentences_that_name_its_rows():
    rules, rng = set(), Random(3)
    for rows, _key, steps in (riddles.make(level, rng) for level in riddles.RUNGS * 2):
        for moment in unfold(steps):
            rules.add(moment.step.rule)
            for language in "en", "es":
                with translation.override(language):
                    text = sentence(moment, rows)
                assert re.fullmatch(r"[A-Z][^%()]+[.!]", text)
                assert len(rows) == 1 or all(str(row + 1) in text for row in moment.step.rows)
            assert ("fila" in text) == (len(rows) > 1 and bool(moment.step.rows))
    assert rules == set(Rule)


def test_two_rows_are_compared_in_plain_words():
    step = Step(Rule.DIGITS_DIFFER, (0, 1), (), (Fact("4"), Fact("3", holds=False)))
    assert said(step, [Row("136", 1, 0), Row("164", 1, 1)]) == [
        "Las filas 1 y 2 comparten el 1 y el 6, y la 2 tiene 1 cifra más de la clave. "
        "Así que el 4 sí está y el 3 no está."
    ]


def test_digits_outside_a_row_are_not_said_to_be_outside_the_key():
    step = Step(Rule.OUTSIDE, (0,), (Fact("4"),), (Fact("5", holds=False),))
    assert said(step, [Row("136", 1, 1)]) == [
        "La fila 1 tiene 2 de las 3 cifras de la clave, y falta 1 que no sale en esa fila. "
        "Ya sabes que el 4 sí está. Así que el 5 no está."
    ]


def test_a_supposition_is_drawn_while_it_lasts_and_leaves_only_its_lesson():
    riddle = riddles.make(13, Random(1))
    scenes, stages = RiddleScenes(riddle), [moment.stage for moment in unfold(riddle.steps)]
    assert len(scenes.steps) == len(stages) > len(riddle.steps)
    for number, stage in enumerate(stages, 1):
        board = scenes.solution(number).board
        tiles = [(n, one) for row in board.rows for n, one in enumerate(row.tiles)]
        is_supposing = stage not in (Stage.DEDUCE, Stage.CONCLUDE)
        assert any(one.is_supposed for _n, one in tiles) == is_supposing
        assert board.is_broken == (stage == Stage.FAIL)
        for row in board.rows:
            for one, clue in zip(row.tiles, score(riddle.key, row.digits), strict=True):
                assert one.is_supposed or one.tile.clue in (None, clue)


@pytest.mark.parametrize("rung", [1, 6, 12])
def test_a_sheet_has_the_keys_on_offer_and_whole_solutions(ana, rung):
    page = ana.post(f"{RIDDLES}hoja/", rung=rung)
    data = LADDER.sheets.objects.get().data
    made = [Riddle.load(one) for one in data]
    assert page.values("data-offer") == [one.keypad for one in made if len(one.keypad) < 10]
    assert len({one.likeness for one in made}) == len(made)
    with translation.override("es"):
        assert all(step in page.text for one in data for step in RiddleScenes(one).steps)
