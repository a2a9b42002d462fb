"""The zip's folder: what it holds, what it leaves outside, and how it fails."""

import re
import shutil
import socket
import subprocess

import pytest

from tests.computer.opening import download, upload
from tests.servers import Server, eventually

PRIORITY = """
import ctypes
from config.server.thinking import helper

def priority():
    return hex(ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1)))

if __name__ == "__main__":
    helper.is_wanted = True
    print(helper.think(priority), priority())
"""


def failure(computer, folder):
    """The lines of a window that stays open until a key is pressed."""
    window = computer.double_click(folder)
    eventually(lambda: window.text, seconds=120)
    with pytest.raises(subprocess.TimeoutExpired):
        window.wait(3)
    window.press_enter()
    assert window.wait() == 1
    return window.text.splitlines()


def test_a_term_is_backed_up_restored_and_found_by_another_zip_on_another_port(computer, folder):
    with computer.running(folder) as (_, ana):
        ana.tres(opponent="local")
        ana.play(4)
        computer.python(folder, "program/start.py", "backup", "../copia de año.tar")
    assert not [*folder.rglob("*.sqlite3"), *folder.rglob("secret_key")]
    shutil.rmtree(computer.data)
    computer.python(folder, "program/start.py", "restore", "../copia de año.tar", "--noinput")

    stick = shutil.copytree(folder, computer.home / "USB/Recreo")
    with (
        socket.create_server(("127.0.0.1", 0)) as other,
        computer.running(stick, busy := other.getsockname()[1]) as (_, browser),
    ):
        assert browser.port != busy
        ana.port = browser.port
        assert ana.play(0).marks == {4: "X", 0: "O"}


def test_the_owner_restores_a_copy_undoes_that_and_stops_recreo(computer, folder):
    with computer.running(folder) as (window, owner):
        owner.post("/sala/", title="Quinto")
        copy = download(owner)
        owner.post("/sala/", title="Sexto")
        before = set(owner.get("/ordenador/").values("data-kept"))

        page = upload(owner, copy)
        assert "Quinto" in page.words
        assert "Sexto" not in page.words
        [replaced] = set(page.values("data-kept")) - before
        assert "Sexto" in owner.post("/ordenador/restore", copy=replaced).words

        owner.post("/ordenador/stop")
        assert window.wait() == 0


def test_from_inside_the_zip_it_says_to_extract_it(computer, folder):
    (alone := computer.home / "Temp1_Recreo.zip/Recreo").mkdir(parents=True)
    shutil.copy(folder / "Recreo.cmd", alone)
    spanish, english = failure(computer, alone)
    assert spanish.startswith("Extrae antes el zip")
    assert english.startswith("Extract the zip first")


def test_a_newer_recreos_data_leaves_one_sentence(computer, folder):
    computer.python(folder, "program/start.py", "migrate", "--verbosity=0")
    with Server(computer.data).database() as database:
        database.execute("INSERT INTO django_migrations VALUES (NULL, 'dados', '9999_later', 0)")
    try:
        [sentence] = failure(computer, folder)
    finally:
        with Server(computer.data).database() as database:
            database.execute("DELETE FROM django_migrations WHERE name = '9999_later'")
    assert re.search("newer|más (nuev|reciente)", sentence)


def test_a_missing_file_leaves_a_sentence_and_a_report(computer, folder):
    django = folder / "program/Lib/site-packages/django"
    hidden = django.rename(folder / "quarantine")
    try:
        spanish, english = failure(computer, folder)
    finally:
        hidden.rename(django)
    assert spanish.startswith("Recreo ha fallado")
    assert english.endswith("recreo-error.txt")
    assert "No module named 'django'" in next(computer.home.rglob("recreo-error.txt")).read_text()


def test_the_helper_yields_to_the_server(computer, folder):
    (folder.parent / "priority.py").write_text(PRIORITY)
    below_normal, normal = "0x4000", "0x20"
    assert computer.python(folder, "../priority.py").split() == [below_normal, normal]


def test_it_has_its_read_me_and_a_licence_for_each_package(folder):
    shown = {path.name for path in folder.iterdir()}
    assert shown == {"Recreo.cmd", "LEEME.txt", "README.txt", "licences", "program"}

    def plain(name):
        return re.sub(r"[-_.]", "", name.lower())

    licensed = {plain(path.parent.name) for path in folder.glob("licences/*/*")}
    packages = {plain(path.stem) for path in folder.glob("program/Lib/site-packages/*.dist-info")}
    assert len(packages) > 20
    assert packages <= licensed
    assert [*folder.glob("licences/python/LICENSE")]
