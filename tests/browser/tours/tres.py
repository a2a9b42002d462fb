"""Tres en raya, in each way to play it."""

from tests.browser.playing import (
    cell,
    press,
    start_by_form,
    status,
    tap,
)


def tour(new_page, server):
    page = new_page()
    page.goto("/tres-en-raya/")
    yield "options", page
    start_by_form(page, "/tres-en-raya/")
    yield "empty", page
    tap(page, 0, 1, 4)
    yield "playing", page
    page.context.set_offline(True)
    cell(page, 2).click()
    page.wait_for_selector("[role=alert]")
    yield "offline", page
    page.context.set_offline(False)
    tap(page, 2, 8)
    yield "won", page
    page.get_by_role("link", name="Repaso").click()
    page.wait_for_selector(".remarks")
    yield "review", page
    page.goto("/tres-en-raya/estadisticas/")
    yield "record", page
    start_by_form(page, "/tres-en-raya/", size="5", line="3", opponent="perfect", side="O")
    press(page, "Pista")
    page.wait_for_selector(".best")
    yield "hint", page
    while status(page) == "playing":
        tap(page, page.get_attribute("[name=cell]:not([data-mark])", "value"))
    yield "lost", page
    start_by_form(page, "/tres-en-raya/", size="4", line="4", opponent="online", side="X")
    yield "waiting", page
    rival = new_page()
    rival.goto(page.url)
    yield "invited", rival
    press(rival, "Unirse")
    tap(page, 5)
    yield "online", page
    press(page, "Deshacer")
    rival.wait_for_selector("#agree")
    yield "asked", rival
