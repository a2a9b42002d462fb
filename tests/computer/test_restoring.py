"""Moving a term, and going back, from the page of a server that keeps running."""

import re
import sqlite3
import tarfile
from contextlib import closing
from io import BytesIO

import pytest

from tests.computer.opening import OPEN, download, follow, launch, upload
from tests.servers import ROOT
from tests.visitors import Stream

OLD_COPY = ROOT / "tests/upgrade/format-1-sqlite.tar.gz"


def newer(copy, folder):
    """That copy as a later Recreo would have made it."""
    with tarfile.open(fileobj=BytesIO(copy)) as tar:
        for name in ("gamers.sqlite3", "secret_key"):
            (folder / name).write_bytes(tar.extractfile(name).read())
    with closing(sqlite3.connect(folder / "gamers.sqlite3", isolation_level=None)) as database:
        database.execute("INSERT INTO django_migrations VALUES (NULL, 'dados', '9999_later', 0)")
    with tarfile.open(fileobj=(made := BytesIO()), mode="w") as tar:
        for name in ("gamers.sqlite3", "secret_key"):
            tar.add(folder / name, name)
    return made.getvalue()


@pytest.mark.both
def test_a_copy_is_checked_restored_and_undone_with_no_restart(new_server, tmp_path):
    server = new_server("--port", "{port}", command=OPEN)
    link = launch(server)
    owner, ana, luis = (server.visitor() for _ in range(3))
    follow(owner, link)
    owner.post("/sala/", title="5.º B")
    live = ana.tres(opponent="online", side="X").value("data-live")
    luis.post(f"{ana.path}join")
    ana.reload()
    ana.play(4)
    copy = download(owner)
    luis.reload()
    luis.play(0)

    refused = {"no es una copia": [b"hola", copy[: len(copy) // 2]]}
    if not server.environment["DATABASE_URL"]:
        refused["más nuevo"] = [newer(copy, tmp_path)]
    for reason, files in refused.items():
        for file in files:
            reply = upload(owner, file)
            assert (reply.status, reason in reply.alerts[0]) == (422, True)
    assert owner.post("/ordenador/restore").alerts == ["Elige antes el archivo de la copia."]
    assert ana.reload().marks == {4: "X", 0: "O"}

    with Stream(server.port, live) as stream:
        stream.version()
        assert "Copia recuperada" in upload(owner, copy, after=0).words
        assert stream.version() is None
    assert upload(owner, copy, after=0).status == 409
    assert ana.reload().marks == {4: "X"}

    # She stays the owner under another secret key, and the older tables are brought up to date.
    page = upload(owner, OLD_COPY.read_bytes(), after=1)
    assert (page.status, "5.º B" in page.words) == (200, False)
    assert not [name for name in page.values("data-kept") if "upgrade" in name]
    assert server.visitor().tres().state == "playing"

    first = min(name for name in page.values("data-kept") if name.startswith("replaced"))
    assert "5.º B" in owner.post("/ordenador/restore", copy=first, after=2).words
    assert download(owner, first) == (server.folder / "copies" / first).read_bytes()
    assert ana.reload().marks == {4: "X", 0: "O"}
    assert ana.play(8).status == 200
    assert ana.post("/ordenador/restore", copy="x" * 70_000).status == 413
    assert not re.search("Traceback|ERROR", server.output)
