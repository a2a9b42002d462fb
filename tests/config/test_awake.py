"""The computer stays awake through a lesson, and no longer."""

import asyncio
from contextlib import contextmanager

import pytest

from config.hosting.awake import Vigil
from tests.servers import eventually


@pytest.fixture
def holds(monkeypatch):
    """What the system has been asked, in place of a desktop to ask."""
    asked = []

    @contextmanager
    def running(on_fail):
        asked.append("hold")
        yield
        asked.append("release")

    monkeypatch.setattr("wakepy.keep.running", running)
    return asked


def test_each_lesson_holds_off_sleep_until_the_rooms_are_quiet(holds):
    vigil = Vigil(seconds=0.05)
    for lessons in (1, 2):
        vigil.renew()
        eventually(lambda lessons=lessons: holds == ["hold", "release"] * lessons)


@pytest.mark.parametrize(
    ("method", "path", "acts"),
    [("POST", "/sala/", 1), ("GET", "/sala/", 0), ("POST", "/tres-en-raya/", 0)],
)
def test_only_an_act_in_a_room_counts(monkeypatch, method, path, acts):
    from config import asgi

    renewals = []
    monkeypatch.setattr(asgi, "django", lambda *request: asyncio.sleep(0))
    monkeypatch.setattr(asgi.vigil, "renew", lambda: renewals.append(path))
    scope = {"type": "http", "method": method, "path": path, "headers": []}
    asyncio.run(asgi.application(scope, None, None))
    assert len(renewals) == acts


def test_a_client_that_goes_as_it_is_answered_leaves_no_traceback(monkeypatch):
    from config import asgi

    async def write(scope, receive, send):
        raise RuntimeError(scope["path"])

    async def receive():
        heard.append("gone")
        return {"type": "http.disconnect"}

    heard, scope = [], {"type": "http", "method": "GET", "headers": []}
    monkeypatch.setattr(asgi, "django", write)
    closing = "Cannot call write() when UVStream is closing"
    asyncio.run(asgi.application(scope | {"path": closing}, receive, None))
    assert heard == ["gone"]
    with pytest.raises(RuntimeError, match="another fault"):
        asyncio.run(asgi.application(scope | {"path": "another fault"}, receive, None))
