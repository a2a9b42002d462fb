import pytest

from config.computer.owner import new_link


@pytest.fixture
def folder(settings, tmp_path):
    """A data folder for this test's links and copies."""
    settings.DATA_DIR = tmp_path
    return tmp_path


@pytest.fixture
def owner(folder, new_visitor):
    (visitor := new_visitor()).get(new_link())
    return visitor
