"""A ready lesson, run with a clicker and followed on the teacher's phone."""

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
