"""A match of Dados."""

from tests.browser.playing import (
    press,
    status,
)
from tests.browser.tours import NAMES


def tour(new_page, server):
    page = new_page()
    page.goto("/dados/")
    yield "options", page
    for seat, name in enumerate(("María del Carmen López", *NAMES[:5]), 1):
        page.fill(f"[name=player{seat}]", name)
    page.select_option("[name=dice]", "2")
    page.select_option("[name=target]", "2")
    with page.expect_navigation():
        press(page, "Jugar")
    for round in range(7):
        for number in (7, 6, 8, 5, 9, 12):
            page.press(f"[name=bet][value='{number}']", "Enter")
            page.wait_for_selector(f".taken[value='{number}']")
            if (round, number) == (0, 8):
                yield "picking", page
        version = int(page.get_attribute("#game", "data-version"))
        press(page, "Lanzar dados")
        page.wait_for_selector(f"#game[data-version='{version + 1}']")
        if status(page) != "playing":
            break
        if round == 0:
            yield "scored", page
    page.wait_for_url("**/winner")
    yield "winner", page
    page.get_by_role("link", name="Ver estado del juego").click()
    page.wait_for_selector(".rounds")
    yield "state", page
