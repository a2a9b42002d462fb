import pytest

from tests.browser.chromium import chromium
from tests.browser.states import SCREENS


# Playwright keeps an event loop running, beside which Django refuses to query. So a browser lasts
# for one module, and is gone before any test uses the ORM.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser, server):
    """Makes a page for a new person. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def make(**options):
        defaults = {"base_url": server.url, "locale": "es-ES", "viewport": SCREENS["phone"]}
        contexts.append(browser.new_context(**defaults | options))
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        contexts[-1].on(
            "console", lambda said: "Security Policy" in said.text and errors.append(said.text)
        )
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=15_000)
    return expect
