"""Screens stay on during a lesson, and a page that has slept catches up."""

from tests.browser.chromium import PLAIN_HOST
from tests.browser.playing import join_room, join_room_by_form, press
from tests.rooms import begin, finish_round, lobby

# A browser with no screen refuses the lock, so this one counts.
LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


def test_the_projector_holds_its_screen_until_it_is_forgotten(page):
    page.add_init_script(LOCKS)
    page.clock.install()
    page.goto("/sala/")
    assert page.evaluate("locks") == 0
    with page.expect_navigation():
        press(page, "Crear sala")
    assert page.evaluate("locks") == 1
    page.clock.fast_forward("01:00:01")
    assert page.evaluate("locks") == 0


def test_on_plain_http_a_video_plays_during_a_round_only(new_page, new_server, expect):
    server = new_server()
    server.environment["RECREO_URL"] = address = f"http://{PLAIN_HOST}:{server.port}"
    host, _ = lobby(server.start().visitor, 0)
    page = new_page()
    join_room_by_form(page, address + host.path, "Ana")
    expect(page.locator("video")).to_have_count(0)
    begin(host, [], "claveseccreta")
    expect(page.locator("video")).to_have_js_property("videoWidth", 1)
    expect(page.locator("video")).to_have_js_property("paused", False)
    finish_round(host)
    expect(page.locator("video")).to_have_count(0)


def test_a_page_that_wakes_does_not_wait_for_its_dead_stream(page, server):
    host, _ = lobby(server.visitor, 0)
    page.add_init_script("""const Real = EventSource;
      window.EventSource = function (url) { return (window.stream = new Real(url)); };""")
    join_room(page, host.path, "Ana")
    page.wait_for_function("() => window.stream?.readyState === 1")
    page.wait_for_timeout(300)  # for its first word
    page.evaluate("stream.close()")  # as sleep ends it: with no error
    begin(host, [], "claveseccreta")
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 600_000; }")
    page.wait_for_selector(".keypad", timeout=20_000)  # a silence is noticed only after 40 s
