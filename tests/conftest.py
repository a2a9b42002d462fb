import gc
import os
import pickle
import shutil
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from django.db import connection
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.servers import Prepared, Server, scratch_database
from tests.visitors import ClientVisitor

POSTGRES = os.environ.get("DATABASE_URL", "")
SHARED = pytest.StashKey()

# These need Wine and a zip, and so run only when they are named.
collect_ignore = ["windows"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="audit and fuzz at greater length")


def pytest_configure(config):
    """Set aside a folder and a database for `prepared`, which all workers share."""
    if hasattr(config, "workerinput"):
        config.stash[SHARED] = config.workerinput["shared"]
        return
    stack = ExitStack()
    config.add_cleanup(stack.close)
    folder = stack.enter_context(TemporaryDirectory(prefix="recreo-run-"))
    config.stash[SHARED] = folder, stack.enter_context(scratch_database(POSTGRES))


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["shared"] = node.config.stash[SHARED]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark tests by what they use, for scripts/test to choose among them."""
    for item in items:
        uses = set(item.fixturenames)
        if uses & {"server", "new_server", "browser", "clone"}:
            item.add_marker("slow")
        if item.path.parent.name == "upgrade":  # each database has its own stored sites
            item.add_marker("both")
        is_asked_for = any(map(item.get_closest_marker, ("both", "postgres")))
        if not is_asked_for and not uses & {"db", "transactional_db", "server", "new_server"}:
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
def prepared(pytestconfig):
    """A migrated site to copy, made by the first worker that needs one."""
    folder, url = pytestconfig.stash[SHARED]
    made = Path(folder, "prepared.pickle")
    with FileLock(made.with_suffix(".lock")):
        if not made.exists():
            made.write_bytes(pickle.dumps(Prepared(Path(folder, "data"), url, POSTGRES)))
    return pickle.loads(made.read_bytes())


@pytest.fixture(scope="session")
def django_db_setup(prepared, tmp_path_factory):
    """The test client's database is a copy too, where pytest-django would migrate another."""
    folder = tmp_path_factory.mktemp("client")
    with prepared.database() as url:
        connection.close()
        name = url.rpartition("/")[2] or shutil.copy(prepared.folder / "gamers.sqlite3", folder)
        connection.settings_dict["NAME"] = name
        yield
        connection.close()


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
