"""These need Debian's wine, and the zip that scripts/package built. Only .ci/run asks for them."""

import shutil

import pytest

from config import __version__
from tests.servers import ROOT
from tests.windows.wine import Computer


@pytest.fixture(scope="session")
def computer(tmp_path_factory):
    computer = Computer(tmp_path_factory.mktemp("wine") / "prefix")
    yield computer
    computer.switch_off()


@pytest.fixture(scope="session")
def folder(computer):
    """The zip, extracted as a second download would be."""
    target = computer.home / "Matemáticas & Lengua" / f"Recreo-{__version__}-windows (1)"
    shutil.unpack_archive(ROOT / f"dist/Recreo-{__version__}-windows.zip", target)
    return target / "Recreo"
