"""The race of sums, against the machine and between six."""

from tests.browser.playing import press, start
from tests.browser.tours import NAMES


def put(page, *sums):
    for total in sums:
        page.press(f"[data-sum='{total}']", "Enter")


def tour(new_page, server):
    page = new_page()
    page.goto("/dados/carrera/")
    yield "options", page
    with page.expect_navigation():
        press(page, "Jugar")
    put(page, 2, 6, 7, 7, 7, 12, 4)
    press(page, "Borrar")
    yield "placing", page
    put(page, 9)
    press(page, "Guardar apuestas")
    for roll in range(1, 6):
        page.get_by_role("button", name="Lanzar dados").press("Enter")
        page.wait_for_selector(f"[data-roll]:nth-child({roll})")
    assert page.locator(".lane-1 b").all_text_contents() == ["2", "6", "7", "7", "7", "9"]
    yield "rolling", page
    press(page, "Hasta el final")
    page.wait_for_selector(".review")
    yield "review", page
    names = ("María del Carmen López", *NAMES[:5])
    people = {f"player{seat}": name for seat, name in enumerate(names, 1)}
    start(page, "/dados/carrera/", dice="other", apart="1", **people)
    for select in page.locator("[name=bet]").all():
        select.select_option(index=3)
    press(page, "Guardar apuestas")
    page.wait_for_selector("#stand-in-2")
    yield "waiting", page
