"""Acertijos and Problemas in a browser."""

import re

import pytest

from tests.browser.playing import cell, press, start, start_by_form, status
from tests.browser.tours.problems import hint
from tests.problems.solving import PROBLEMS, RIDDLES, key_of, quickest
from tests.visitors import Reply


def read(page):
    return Reply(200, None, page.content(), page.url)


def test_a_hint_reads_the_notes_and_they_outlive_it(page):
    start(page, RIDDLES, rung="9")
    key = key_of(read(page))
    press(page, "Notas")
    page.click(f"[data-key='{key[0]}']")
    hint(page)
    assert f"has tachado el {key[0]}" in page.inner_text("#talk")
    page.reload()
    hint(page)
    assert f"has tachado el {key[0]}" in page.inner_text("#talk")
    press(page, "Notas")
    page.click(f"[data-key='{key[0]}']")
    hint(page)
    assert "has tachado" not in page.inner_text("#talk")
    assert page.get_attribute(f"[data-key='{key[0]}']", "data-note") == "circled"


def test_a_given_row_can_be_tried_and_the_key_typed_after_it(page):
    start(page, RIDDLES, rung="8")
    key = key_of(read(page))
    page.keyboard.type(f"{page.get_attribute('[data-row]', 'data-row')}\n")
    assert "no cumple la fila 1" in page.get_by_role("alert").inner_text()
    page.keyboard.type(f"{key}\n")
    assert page.get_attribute("[data-secret]", "data-secret") == key
    with page.expect_navigation():
        press(page, "Otro")
    assert status(page) == "playing"


def test_a_refuted_move_leaves_its_cells_free(page):
    start_by_form(page, PROBLEMS, rung="8")
    marks, [right] = read(page).marks, quickest(read(page))
    cell(page, min(set(range(25)) - {right, *marks})).click()
    page.get_by_role("alert").wait_for()
    assert read(page).marks == marks and not page.locator("[data-early]").count()
    cell(page, right).click()
    page.wait_for_selector(f"[name=cell][value='{right}'][data-mark]")
    cell(page, quickest(read(page))[0]).click()
    page.wait_for_selector("#game[data-status=won] .strike")


def test_a_riddle_is_solved_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    start_by_form(page, RIDDLES, rung="1")
    assert page.locator(".offer").is_visible()
    press(page, "Pista")
    page.wait_for_selector("tr.lit")
    page.fill("[name=guess]", key_of(read(page)))
    press(page, "Probar")
    page.get_by_role("link", name="Siguiente").click()
    assert page.get_attribute("[aria-current]", "data-step") == "1"


@pytest.mark.parametrize(("path", "board"), [(RIDDLES, ".given"), (PROBLEMS, ".board")])
def test_a_problem_fills_a_large_screen(page, path, board):
    start(page, path, rung="8")
    for width, height in ((1024, 768), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        box = page.locator(board).bounding_box()
        assert box["width"] > width * 0.4 or box["height"] > height * 0.8
        assert box["y"] + box["height"] <= height


@pytest.mark.parametrize("path", [RIDDLES, PROBLEMS])
def test_a_sheet_prints_on_one_page_and_its_solutions_whole_on_others(page, path):
    page.goto(f"{path}hoja/")
    page.locator("[name=rung]").last.check()
    with page.expect_navigation():
        press(page, "Crear hoja")
    page.emulate_media(media="print")
    assert all(step.is_visible() for step in page.locator(".answers li li:last-child").all())
    page.evaluate("document.querySelector('.paper + .paper').remove()")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
