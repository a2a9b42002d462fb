"""A ready lesson: the list, the plan, a slide, the notes, and a race that is discussed."""

from tests.browser.playing import post, settle
from tests.browser.tours import NAMES
from tests.visitors import Visitor

KEY = "formas-de-sumar"


def go_on(host, shown):
    host.keyboard.press("PageDown")
    host.wait_for_selector(shown)
    settle(host)


def tour(new_page, server):
    host = new_page()
    room, pupils = post(host, "/sala/"), [Visitor(server.port) for _ in NAMES]
    path = room.removeprefix(server.url)
    for pupil, name in zip(pupils, NAMES, strict=True):
        pupil.post(f"{path}join", nickname=name)
    host.goto(f"{room}curso/")
    yield "list", host
    host.goto(host.get_attribute(f"[data-plan={KEY}] a", "href"))
    yield "plan", host
    host.goto(post(host, f"{room}curso/", plan=KEY))
    go_on(host, ".chance-slide")
    yield "projector-slide", host
    host.locator("#skip button").press("Enter")
    host.wait_for_selector("#words")
    settle(host)
    go_on(host, "#heat")
    host.goto(f"{room}curso/notas/")
    yield "notes", host
    for lowest, pupil in enumerate(pupils, 2):
        pupil.get(path)
        pupil.act("place", seat=1, bet=[*range(lowest, lowest + 4), 7, 12])
    host.goto(room)
    host.locator("#roll [name=all]").press("Enter")
    host.wait_for_selector("#game.results")
    settle(host)
    go_on(host, "[data-plan-step='3']")
    yield "projector-leftovers", host
