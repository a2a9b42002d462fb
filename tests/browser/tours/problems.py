"""Acertijos and Problemas, played alone and on paper."""

from tests.browser.playing import cell, press, start, status


def hint(page):
    version = int(page.get_attribute("#game", "data-version"))
    page.locator("#ask-hint button").dispatch_event("click")
    page.wait_for_selector(f"#game[data-version='{version + 1}']")


def tour(new_page, server):
    page = new_page()
    page.goto("/clave-secreta/acertijo/")
    yield "levels", page
    page.goto("/clave-secreta/acertijo/hoy/")
    yield "daily", page
    start(page, "/clave-secreta/acertijo/", rung="1")
    yield "riddle", page
    page.keyboard.type(f"{page.get_attribute('[data-row]', 'data-row')}\n")
    page.wait_for_selector(".mistake")
    yield "wrong", page
    start(page, "/clave-secreta/acertijo/", rung="11")
    while "No puede ser" not in page.inner_text("#talk"):
        hint(page)
    yield "supposition", page
    press(page, "Ver solución")
    press(page, "Sí, verla")
    page.get_by_role("link", name="Siguiente").click()
    page.wait_for_selector("[aria-current=step]")
    yield "solution", page
    page.goto("/clave-secreta/acertijo/hoja/")
    with page.expect_navigation():
        press(page, "Crear hoja")
    yield "sheet", page
    start(page, "/tres-en-raya/problema/", rung="3")
    yield "example", page
    start(page, "/tres-en-raya/problema/", rung="11")
    hint(page)
    yield "marks", page
    hint(page)
    page.locator("[name=cell]:not([data-mark], .best)").first.click()
    page.wait_for_selector(".mistake")
    yield "refuted", page
    while status(page) == "playing":
        hint(page)
        hint(page)
        number = page.get_attribute(".best", "value")
        cell(page, number).click()
        page.wait_for_selector(f"[name=cell][value='{number}'][data-mark]")
    yield "solved", page
    page.goto("/tres-en-raya/problema/")
    yield "record", page
