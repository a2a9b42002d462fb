"""A refused name keeps its dialog, its text and its reason, in all three places."""

import pytest

from tests.browser.playing import create_dice, join_room, press
from tests.rooms import lobby

pytestmark = pytest.mark.once


def at_a_table(page, server):
    create_dice(page)
    press(page, "Invitar a los otros dos")
    press(page, "Corregir el nombre")
    return "Luis"


def as_a_pupil(page, server):
    join_room(page, lobby(server.visitor, 1)[0].path, "Ana")
    press(page, "Corregir el nombre")
    return "Peque 1"


def as_the_host(page, server):
    page.goto("/sala/")
    with page.expect_navigation():
        press(page, "Crear sala")
    for name in ("Ana", "Luis"):
        server.visitor().post(f"{page.url.removeprefix(server.url)}join", nickname=name)
    page.get_by_role("link", name="Ana").click()
    return "Luis"


@pytest.mark.parametrize("place", [at_a_table, as_a_pupil, as_the_host])
def test_a_refused_name_can_be_mended(page, server, expect, place):
    taken, dialog = place(page, server), page.locator("dialog[open]")
    field = dialog.get_by_role("textbox").first
    for name, reason in ((taken, "repetido"), ("x" * 25, "como mucho 24")):
        field.fill(name)
        field.press("Enter")
        expect(dialog.get_by_role("alert")).to_contain_text(reason)
        expect(field).to_have_value(name)
    field.fill("Noa")
    field.press("Enter")
    expect(dialog).to_have_count(0)
    expect(page.locator("#game")).to_contain_text("Noa")


def test_without_javascript_too(new_page, server, expect):
    page = new_page(java_script_enabled=False, reduced_motion="reduce")
    taken = as_a_pupil(page, server)
    page.fill("[name=name]", taken)
    press(page, "Guardar")
    expect(page.get_by_role("alert")).to_contain_text("repetido")
    expect(page.locator("[name=name]")).to_have_value(taken)
    page.fill("[name=name]", "Noa")
    press(page, "Guardar")
    expect(page.locator("#game")).to_contain_text("Noa")
