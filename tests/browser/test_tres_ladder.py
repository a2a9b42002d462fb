"""The bottom of Tres en raya's ladder, for a child who cannot read."""

import pytest

from tests.browser.playing import cell, press, start
from tests.problems.solving import PROBLEMS
from tests.tresenraya.brute_force import runs


def follow_the_example(page):
    """Tap where the board looks like the line in the picture."""
    begun = page.locator(".example .run svg").first.get_attribute("class")
    marks = page.eval_on_selector_all(
        "[name=cell]", "cells => cells.map(c => c.dataset.mark ?? '')"
    )
    line = next(run for run in runs(3, 3) if "".join(marks[one] for one in run) == begun * 2)
    cell(page, next(one for one in line if not marks[one])).click()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_the_pictures_alone_lead_up_three_rungs(new_page, has_scripts):
    page = new_page() if has_scripts else new_page(java_script_enabled=False)
    start(page, PROBLEMS)
    for rung in (1, 2, 3):
        page.wait_for_selector(f"#game[data-rung='{rung}'][data-status=playing]")
        follow_the_example(page)
        page.wait_for_selector("#game[data-status=won]")
        press(page, "Otro")
    page.wait_for_selector("#game[data-rung='4']")
