import pytest

from tests.browser.chromium import chromium
from tests.browser.profiles import Profile


# Playwright keeps an event loop running, beside which Django refuses to query. So a browser lasts
# for this folder, and is gone before any test uses the ORM.
@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def spare_profiles(browser):
    return []


@pytest.fixture
def new_page(browser, server, spare_profiles):
    """Makes a page for a new person. A script error or a blocked resource fails the test."""
    used = []

    def make(viewport=None, **options):
        is_spare = spare_profiles and not options
        used.append(spare_profiles.pop() if is_spare else Profile(browser, server.url, **options))
        page = used[-1].context.new_page()
        if viewport:
            page.set_viewport_size(viewport)
        return page

    yield make
    spare_profiles += [one for one in used if one.wipe() and not one.errors]
    assert not [error for one in used for error in one.errors]


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=15_000)
    return expect
