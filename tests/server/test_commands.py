"""Django's own commands."""

import pytest

pytestmark = pytest.mark.once

COMMANDS = [
    "check",
    "clearsessions",
    "collectstatic --noinput",
    "diffsettings",
    "dumpdata tresenraya",
    "findstatic recreo/theme.css",
    "flush --noinput",
    "help",
    "inspectdb players",
    "makemigrations --check",
    "remove_stale_contenttypes --noinput",
    "shell --command pass",
    "showmigrations",
    "sqlflush",
    "sqlmigrate dados 0001",
    "sqlsequencereset dados",
]
IN_ONE_PROCESS = f"""
import sys
from config import cli
for command in {["migrate", *COMMANDS]}:
    sys.argv = ["recreo", *command.split()]
    cli.main()
"""


def run_standard_commands(run):
    for command in ("migrate", *COMMANDS):
        result = run(*command.split())
        assert (command, result.returncode, "Traceback" in result.stderr) == (command, 0, False)


@pytest.mark.from_nothing
def test_every_standard_command_works(new_server):
    server = new_server()
    result = server.run("-c", IN_ONE_PROCESS, check=True)
    assert "Traceback" not in result.stderr
    assert server.start().visitor().get("/").status == 200
