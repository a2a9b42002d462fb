"""What a pupil's page asks of the server, and that the benchmarks' pages ask the same."""

import re
from collections import Counter
from time import monotonic

import pytest

from tests.browser.cable import Cable
from tests.browser.playing import guess, join_room_by_form, press, tap
from tests.rooms import begin, finish_round, lobby
from tests.tabs import Tab
from tests.visitors import Visitor

ID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}")
# A whole browser fetches these for its tab, when it sees fit. The headless shell has no tabs.
ICON = re.compile(r"/icon[.-]|/manifest")
WATCHERS_REST = 0.3  # seconds within which the server tells a page of any change

pytestmark = pytest.mark.once


def actions_among(requests):
    return sorted(one for one in requests.elements() if not re.search("/(static|live)/", one))


class Twins:
    """Two pupils of one room, one in Chromium and one in a `Tab`, each on their own cable."""

    def __init__(self, page, tab, cables):
        self.page, self.tab, self.cables = page, tab, cables
        self._counted = Counter()

    def asked(self, count):
        """What both have asked since last time, files and streams aside. They must agree.

        It waits for `count` requests. Any that comes too late shows in the next answer.
        """

        def have_agreed():
            real, simulated = self._requests()
            return real == simulated and len(actions_among(real)) >= count

        deadline = monotonic() + 20
        self.tab.wait(0 if count else WATCHERS_REST)
        while not have_agreed() and monotonic() < deadline:
            self.tab.wait(0.05)
        real, simulated = self._requests()
        assert real == simulated
        self._counted += real
        return actions_among(real)

    def _requests(self):
        return [
            Counter(ID.sub("ID", one) for one in cable.requests if not ICON.search(one))
            - self._counted
            for cable in self.cables
        ]

    def reach(self, id):
        self.page.wait_for_selector(f"#{id}", state="attached")
        self.tab.wait(15, until=lambda: f'id="{id}"' in self.tab.page.text)


@pytest.fixture
def lesson(page, server):
    host, _ = lobby(server.visitor, 0)
    page.clock.install()
    with Cable(server) as one, Cable(server) as other, Tab(Visitor(other.server_address[1])) as tab:
        join_room_by_form(page, one.url + host.path, "Ana")
        tab.open(host.path)
        tab.press("join", nickname="Bea")
        twins = Twins(page, tab, (one, other))
        assert twins.asked(2) == ["GET /sala/ID/", "POST /sala/ID/join"]
        yield host, twins


def test_a_lesson_takes_two_requests_to_enter_a_round_and_none_to_wait(lesson, server):
    host, twins = lesson
    page, tab = twins.page, twins.tab
    classmate = server.visitor()
    classmate.post(f"{host.path}join", nickname="Carlos")
    assert twins.asked(0) == []

    begin(host, [classmate], "dados", limit=100)
    twins.reach("predict")
    assert twins.asked(2) == ["GET /dados/experimento/ID/", "GET /sala/ID/"]
    press(page, "7")
    press(page, "Lanzar 100")
    tab.press("predict", prediction=7)
    tab.press("roll", times=100)
    twins.reach("watching")
    assert len(twins.asked(2)) == 2
    classmate.act("predict", prediction=7)
    classmate.act("roll", times=10)
    page.clock.run_for(6000)
    assert twins.asked(0) == []
    finish_round(host)
    assert twins.asked(1) == ["GET /dados/experimento/ID/"]

    begin(host, [], "claveseccreta")
    twins.reach("entry")
    assert twins.asked(2) == ["GET /clave-secreta/ID/", "GET /dados/experimento/ID/"]
    guess(page, "01234")
    tab.press("guess", guess="01234")
    assert twins.asked(1) == ["POST /clave-secreta/ID/guess"]
    finish_round(host)
    assert twins.asked(1) == ["GET /clave-secreta/ID/"]
    page.get_by_role("link", name="Repaso").click()
    page.wait_for_url("**/repaso/")
    tab.open(f"{tab.path}repaso/")
    assert twins.asked(1) == ["GET /clave-secreta/ID/repaso/"]

    classmate.post(f"{host.path}leave")
    begin(host, [], "tresenraya")
    twins.reach("moves")
    assert len(twins.asked(2)) == 2
    opens = "Tu turno" in tab.page.text
    for cell in range(4):
        if (cell % 2 == 0) == opens:
            tab.wait(15, until=lambda: "Tu turno" in tab.page.text)
            tab.press("move", cell=cell)
        else:
            page.get_by_text("Tu turno").wait_for()
            tap(page, cell)
    assert twins.asked(4) == ["GET /tres-en-raya/ID/"] * 2 + ["POST /tres-en-raya/ID/move"] * 2
    finish_round(host)
    twins.reach("review")
    page.click("#review")
    page.wait_for_url("**/repaso/")
    tab.open(f"{tab.path}repaso/")
    assert twins.asked(2) == ["GET /tres-en-raya/ID/", "GET /tres-en-raya/ID/repaso/"]
    host.act("podium")
    assert twins.asked(0) == []
