"""The pages that a host prints for her pupils."""

import re

from tests.browser.tours.progress import stored_term

PUPILS = 14


def sheets_of_paper(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


def test_each_pupil_has_one_sheet_of_paper_though_no_name_is_on_screen(page, server):
    room = stored_term(page, server)
    page.goto(f"{room}informes/")
    assert "Peque" not in page.inner_text("body") and sheets_of_paper(page) == PUPILS
    page.click("#pages summary")
    assert "Peque 1 Gil" in page.inner_text("body")
    for game in ("claveseccreta", "tresenraya", "dados"):
        page.goto(f"{room}deberes/{game}/")
        page.evaluate("document.querySelector('.key-sheet').remove()")
        assert sheets_of_paper(page) == PUPILS
