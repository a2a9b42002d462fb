"""Files that must be kept in step with each other."""

import gettext
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from django.core.management import call_command

from tests.servers import ROOT

CATALOGUE = "config/locale/en/LC_MESSAGES/django"


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run")


@pytest.mark.parametrize("name", ["requirements.txt", "scripts/postgres.txt"])
def test_a_lock_file_pins_every_dependency_and_names_no_index(name):
    lines = [line for line in (ROOT / name).read_text().splitlines() if not line.startswith("#")]
    pinned = {re.fullmatch(r"([\w-]+)==[\w.]+( ; [^/]+)?", line)[1] for line in lines}
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert {re.match(r"[\w-]+", dependency)[0] for dependency in dependencies} <= pinned


def test_every_setting_is_documented():
    source = "".join(
        (ROOT / "config" / name).read_text() for name in ("settings.py", "environment.py")
    )
    documented = re.findall(r"^\| `(RECREO_\w+)`", (ROOT / "docs/hosting.md").read_text(), re.M)
    assert set(re.findall(r"RECREO_\w+", source)) == set(documented)


def messages(path):
    with path.open("rb") as file:
        return {key: text for key, text in gettext.GNUTranslations(file)._catalog.items() if key}


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext")
def test_no_translation_is_missing_or_stale(tmp_path):
    for folder in (
        "config",
        "claveseccreta",
        "tresenraya",
        "dados",
        "templates",
        "scripts",
        "tests",
    ):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    (tmp_path / ".venv").symlink_to(sys.prefix)
    result = subprocess.run(
        [tmp_path / "scripts/translate"], capture_output=True, text=True, check=True
    )
    assert not re.search("fuzzy|untranslated", result.stderr)
    assert (tmp_path / f"{CATALOGUE}.po").read_text() == (ROOT / f"{CATALOGUE}.po").read_text()
    assert messages(tmp_path / f"{CATALOGUE}.mo") == messages(ROOT / f"{CATALOGUE}.mo")


def test_no_template_line_is_over_120_characters():
    """djlint wraps tags, but not text."""
    assert not [
        f"{path.name}:{number}"
        for path in (ROOT / "templates").rglob("*.html")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if len(line) > 120
    ]
