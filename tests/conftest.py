import gc
import os
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from tests.servers import Prepared, Server, scratch_database
from tests.visitors import ClientVisitor

POSTGRES = os.environ.get("DATABASE_URL", "")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark tests by what they use, for scripts/test to choose among them."""
    for item in items:
        uses = set(item.fixturenames)
        if uses & {"server", "new_server", "browser", "clone"}:
            item.add_marker("slow")
        is_asked_for = any(map(item.get_closest_marker, ("both", "postgres")))
        if not is_asked_for and ("browser" in uses or not uses & {"db", "server", "new_server"}):
            item.add_marker("once")


def pytest_collection_finish():
    """As the server does, spare the garbage collector all that has been imported."""
    gc.freeze()
    gc.set_threshold(10_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not POSTGRES:
        pytest.skip("needs DATABASE_URL")
    if "browser" in item.fixturenames and not find_spec("playwright"):
        pytest.skip("needs Playwright, which scripts/test installs")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI may skip nothing: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def steady_limits(monkeypatch):
    """The timer that forgets addresses must not strike in the middle of a test."""
    monkeypatch.setattr("config.core.limits.MEMORY_SECONDS", 3600)


@pytest.fixture
def new_visitor(db):
    return ClientVisitor


@pytest.fixture
def ana(new_visitor):
    return new_visitor()


@pytest.fixture
def luis(new_visitor):
    return new_visitor()


@pytest.fixture
def eva(new_visitor):
    return new_visitor()


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    with scratch_database(POSTGRES) as url:
        yield Prepared(tmp_path_factory.mktemp("prepared") / "data", url, POSTGRES)


@pytest.fixture(scope="session")
def server(tmp_path_factory, prepared):
    """A real server that tests share, and so must not stop or empty."""
    folder = prepared.fill(tmp_path_factory.mktemp("shared") / "data")
    with prepared.database() as url, Server(folder, DATABASE_URL=url) as server:
        yield server


@pytest.fixture
def new_server(request, tmp_path):
    """Makes servers, not yet started, that share one folder and one database.

    Both are as a first start leaves them, unless the test is marked `from_nothing`.
    """
    made, is_bare = [], request.node.get_closest_marker("from_nothing")
    prepared = None if is_bare else request.getfixturevalue("prepared")
    with prepared.database() if prepared else scratch_database(POSTGRES) as url:

        def make(*options, folder="data", **environment):
            path = prepared.fill(tmp_path / folder) if prepared else tmp_path / folder
            made.append(Server(path, *options, **{"DATABASE_URL": url} | environment))
            return made[-1]

        yield make
        for server in made:
            server.kill()
