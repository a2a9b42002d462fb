"""A ready lesson, run with a clicker and followed on the teacher's phone."""

import time

from tests.browser.playing import post, press, settle

WALL = {"width": 1024, "height": 768}


def test_a_clicker_runs_a_lesson_and_her_notes_follow(new_page, server, expect):
    wall = new_page(viewport=WALL)
    wall.goto(room := post(wall, "/sala/"))
    server.visitor().post(f"{room.removeprefix(server.url)}join", nickname="Ana")
    wall.get_by_role("link", name="Elegir una lección").click()
    wall.click("[data-plan=anticipar] [name=plan]")
    wall.wait_for_url(room)
    notes = wall.context.new_page()
    notes.goto(f"{room}curso/notas/")

    for key, shown in [
        ("PageDown", ".slide .diagram"),
        ("PageDown", "[data-step='1']"),
        ("PageUp", ".comment p:not([data-step], .hint)"),
    ]:
        wall.keyboard.press(key)
        expect(wall.locator(shown)).to_be_visible()
        settle(wall)
    for step in (2, 3):
        press(notes, "Saltar")
        expect(wall.locator(f"[data-plan-step='{step}']")).to_be_visible()
        settle(notes)

    wall.keyboard.press("PageDown")
    expect(notes.locator("#status")).to_contain_text("Están jugando")
    press(wall, "Siguiente")
    expect(wall.locator("#game.results")).to_be_visible()
    notes.close()


def test_page_down_and_siguiente_roll_a_race_and_ask_before_leaving_anyone_out(
    new_page, server, expect
):
    wall = new_page(viewport=WALL)
    room = post(wall, "/sala/")
    path, pupils = room.removeprefix(server.url), [server.visitor(), server.visitor()]
    for pupil, name in zip(pupils, ("Ana", "Luis"), strict=True):
        pupil.post(f"{path}join", nickname=name)
    wall.goto(post(wall, f"{room}curso/", plan="formas-de-sumar", step="2"))
    for shown in ("#words", "#heat"):
        wall.keyboard.press("PageDown")
        expect(wall.locator(shown)).to_be_visible()
        settle(wall)
    pupils[0].get(path)
    pupils[0].act("place", seat=1, bet=[7] * 6)
    expect(wall.locator("#heat")).to_contain_text("Falta 1 persona.")
    expect(wall.locator("#next > button")).to_be_enabled()

    question, rolls = wall.locator("dialog[open]"), wall.locator("[data-roll]")
    wall.clock.set_fixed_time(now := time.time())
    for _ in range(2):
        wall.keyboard.press("PageDown")
        expect(question).to_contain_text("sin correr")
    wall.keyboard.press("PageUp")
    expect(question).to_have_count(0)
    settle(wall)
    expect(rolls).to_have_count(0)
    wall.keyboard.press("PageDown")
    expect(question).to_be_visible()
    wall.clock.set_fixed_time(now + 1.5)
    wall.keyboard.press("PageDown")
    expect(rolls).to_have_count(1)
    settle(wall)
    wall.keyboard.press("PageDown")
    expect(rolls).to_have_count(2)
    settle(wall)
    press(wall, "Siguiente")
    expect(rolls).to_have_count(3)
    settle(wall)
    wall.get_by_role("button", name="Hasta el final").press("Enter")
    expect(wall.locator("#game.results")).to_be_visible()
    settle(wall)
    wall.keyboard.press("PageDown")
    expect(wall.locator("[data-plan-step='3']")).to_be_visible()
