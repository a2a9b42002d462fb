"""The lowest rungs of Clave Secreta, played by their colours and with no word read."""

from tests.browser.playing import start
from tests.browser.test_problems import read
from tests.problems.solving import RIDDLES, key_of


def tap(page, digits):
    for digit in digits:
        page.click(f"[data-key='{digit}']")


def typed(page):
    return "".join(page.locator(".given .key td").all_inner_texts())


def test_three_rungs_are_solved_by_tapping_even_if_a_finger_lands_twice(page):
    page.set_viewport_size({"width": 320, "height": 568})
    for rung in "123":
        start(page, RIDDLES, rung=rung)
        example, rows = (page.locator(part).bounding_box() for part in (".worked", ".given"))
        assert example["x"] + example["width"] <= rows["x"] + 4 and rows["x"] + rows["width"] <= 320
        key = key_of(read(page))
        tap(page, key[0] + key)
        assert typed(page) == key
        page.click("#try")
        page.wait_for_selector("#game[data-status=won]")


def test_a_wrong_answer_stays_struck_out_and_probar_again_says_so(page):
    def struck():
        script = "cells => cells.map(cell => getComputedStyle(cell, '::before').textDecorationLine)"
        return page.eval_on_selector_all(".given .key td", script).count("line-through")

    start(page, RIDDLES, rung="2")
    key, wrong = key_of(read(page)), page.get_attribute("[data-row]", "data-row")
    tap(page, wrong)
    page.click("#try")
    page.wait_for_selector(".broken td.lit")
    assert struck() == 2
    page.click("#try")
    page.get_by_role("alert").get_by_text(f"Ya has probado {wrong}").wait_for()
    tap(page, key[0])
    assert (struck(), typed(page)) == (0, key[0])
