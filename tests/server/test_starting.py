"""Starting, stopping and installing the real server."""

import os
import re
import shutil
import subprocess
import sys
import venv

import pytest
from packaging.requirements import Requirement

from config.server.network import lan_addresses
from tests.rooms import begin, finish_round, lobby
from tests.server.test_commands import run_standard_commands
from tests.servers import ROOT, Server
from tests.visitors import Stream


@pytest.mark.once
def test_static_files_are_hashed_compressed_and_cached(server):
    visitor = server.visitor()
    script = next(src for src in visitor.get("/").values("src") if "recreo/recreo." in src)
    assert re.search(r"\.[0-9a-f]{12}\.js$", script)
    module = visitor.get(
        script.replace(
            script.rpartition("/")[2], re.search(r"live\.\w{12}\.js", visitor.get(script).text)[0]
        )
    )
    assert (module.headers["Content-Encoding"], "immutable" in module.headers["Cache-Control"]) == (
        "gzip",
        True,
    )


@pytest.mark.once
def test_a_start_mends_collected_files_that_a_power_cut_damaged(new_server):
    server = new_server()
    sheet = next(server.folder.glob("static/recreo/theme.*.css.gz"))
    manifest, whole = server.folder / "static/staticfiles.json", sheet.read_bytes()
    manifest.write_bytes(b"")
    assert server.start().visitor().get("/").status == 200
    server.kill()
    sheet.write_bytes(bytes(len(whole)))
    assert server.start().visitor().get(f"/static/recreo/{sheet.stem}").text.count("{") > 10


def test_it_prints_a_command_that_creates_an_admin_until_there_is_one(new_server):
    server = new_server().start()
    command = next(line for line in server.output.splitlines() if "createsuperuser" in line)
    bare = {k: v for k, v in server.environment.items() if k != "RECREO_DATA_DIR"}
    answers = " --noinput --username profe --email profe@example.org"
    subprocess.run(command.partition("#")[0] + answers, shell=True, env=bare, check=True)
    server.kill()
    server.start()
    assert server.output.count("createsuperuser") == 1


@pytest.mark.once
def test_a_busy_port_gets_a_plain_message(server):
    result = server.manage("serve", "--port", server.port)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert f"Port {server.port} is already in use" in result.stderr


def test_an_old_python_gets_a_plain_message(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    old = tmp_path / "old"
    old.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n')
    old.chmod(0o755)
    environment = os.environ | {"PYTHON": str(old)}
    result = subprocess.run(
        [tmp_path / "scripts/run"], env=environment, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert "needs Python 3.11 or newer, but found Python 3.9.2" in result.stderr


@pytest.mark.from_nothing
@pytest.mark.both
def test_two_first_starts_at_once_agree_on_one_key(new_server):
    one, two = new_server(), new_server()
    one.launch()
    two.launch()
    visitor = one.wait().visitor()
    visitor.tres()
    twin = visitor.twin()
    twin.connect = two.wait().visitor().connect
    assert twin.play(4).status == 200


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_ends_open_streams_cleanly(new_server, workers):
    server = new_server("--workers", workers).start()
    with Stream(server.port, server.visitor().tres(opponent="online").value("data-live")) as stream:
        assert stream.version() == 0
        server.process.terminate()
        assert stream.version() is None
        server.process.wait(timeout=10)
    assert "ERROR" not in server.output


@pytest.mark.once
def test_with_lan_invitations_carry_the_address_that_it_prints(new_server):
    server = new_server("--lan", "--workers", 2).start()
    invitation = server.visitor().tres(opponent="online").value("data-invite")
    if addresses := lan_addresses():
        assert f"On the local network: http://{addresses[0]}:{server.port}" in server.output
        assert "█" in server.output
        assert invitation.startswith(f"http://{addresses[0]}:{server.port}/")
    else:
        assert "on no network" in server.output
        assert invitation.startswith(server.url)


@pytest.mark.once
def test_with_lan_it_says_when_the_address_has_changed(new_server):
    def welcome(address):
        return new_server().python(
            "from config.server import network; "
            "from config.hosting.management.commands.serve import Command; "
            f"network.lan_addresses = lambda: [{address!r}]; Command().announce_lan(3000)"
        )

    said = [welcome(f"192.0.2.{number}") for number in (7, 7, 8)]
    assert ["has changed" in text for text in said] == [False, False, True]
    assert "last time it was 192.0.2.7" in said[2]


@pytest.mark.slow
def test_a_failed_install_shows_pips_reason_and_blames_nothing_else(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "requirements.txt").write_text("--no-index\n./nada.whl\n")
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in ("python", "pip"):
        (tmp_path / ".venv/bin" / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
        (tmp_path / ".venv/bin" / name).chmod(0o755)
    result = subprocess.run([tmp_path / "scripts/run"], capture_output=True, text=True)
    assert (result.returncode, "nada.whl" in result.stderr) == (1, True)
    assert "pip says why above" in result.stderr
    assert "network" not in result.stderr


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A git repository of the project as it stands, uncommitted changes included."""
    # What is installed from it gets compiled as it is imported, and most of it never is.
    monkeypatch.setenv("PIP_COMPILE", "0")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    folder = tmp_path / "clone"
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = "-c user.name=test -c user.email=test@example.org"
    script = f"git init -q && git add . && git {author} commit -qm test"
    subprocess.run(script, shell=True, cwd=folder, check=True)
    return folder


def play_a_little(server):
    visitor = server.visitor(headers={"Accept-Language": "en"})
    assert "Play" in visitor.get("/").text
    visitor.tres(size=5, opponent="perfect")
    assert len(visitor.play(12).marks) == 2
    visitor.clave()
    assert "Try" in visitor.act("hint").words
    host, pupils = lobby(server.visitor, 2)
    for game in ("claveseccreta", "tresenraya", "dados"):
        begin(host, pupils, game)
        assert "terminada" in finish_round(host).words
    assert host.get(f"{host.path}resultados.xlsx").text.startswith("PK")
    visitor.dados()
    visitor.act("bet", bet1=1, bet2=2, bet3=3)
    assert visitor.roll_to_the_end().state == "won"


slow = pytest.mark.skipif(not os.environ.get("CI"), reason="installs packages; set CI=1 to run it")


@slow
@pytest.mark.once
def test_one_command_serves_a_fresh_clone_and_then_needs_no_network(clone, tmp_path):
    server = Server(tmp_path / "data", command=[clone / "scripts/run", "--port", "{port}"])
    with server:
        play_a_little(server)
    next(clone.glob(".venv/lib/*/site-packages/pip")).rename(tmp_path / "no pip")
    with server:
        play_a_little(server)
    assert server.output.count("Installing") == 1


@slow
@pytest.mark.once
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_recreo_runs_anywhere_and_keeps_its_data_outside(clone, tmp_path, source):
    venv.create(tmp_path / "venv", symlinks=True)
    target = f"git+file://{clone}"
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, clone],
            check=True,
        )
        target = next(tmp_path.glob("*.whl"))
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv"]
    subprocess.run([*pip, "install", "-q", target], check=True)
    shutil.rmtree(clone)
    command = [tmp_path / "venv/bin/recreo", "serve", "--port", "{port}"]
    homes = {"RECREO_DATA_DIR": "", "HOME": str(tmp_path / "home"), "XDG_DATA_HOME": ""}
    with Server(tmp_path / "unused", command=command, **homes) as server:
        play_a_little(server)
    if source == "wheel":
        options = {"env": server.environment, "capture_output": True, "text": True, "cwd": tmp_path}
        run_standard_commands(lambda *words: subprocess.run([command[0], *words], **options))
    assert [path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("gamers.sqlite3")] == [
        "home"
    ]
    assert not list(tmp_path.glob("venv/lib/*/site-packages/templates"))


@slow
@pytest.mark.slow
def test_the_lock_serves_the_python_that_networkx_refuses(tmp_path):
    """uv, which writes it, overlooks a package's refusal of a single version."""
    python = {"python_full_version": "3.14.1", "python_version": "3.14"}
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    wanted = {f"{p.name}{p.specifier}" for p in pins if not p.marker or p.marker.evaluate(python)}
    options = ["--no-deps", "--python-version", "3.14.1", "--dest", tmp_path]
    subprocess.run([sys.executable, "-m", "pip", "download", "-q", *options, *wanted], check=True)
    # 3.3 to 3.6 install there, and then cannot be imported.
    assert [path.name.split("-")[1] for path in tmp_path.glob("networkx-*")] == ["3.2.1"]
