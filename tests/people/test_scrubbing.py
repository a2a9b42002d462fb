"""An erased name is in none of SQLite's files, while the server still runs."""

import pytest

from tests.rooms import enter, lobby, paste
from tests.servers import Server, eventually

pytestmark = [pytest.mark.slow, pytest.mark.once]


def test_erased_names_leave_the_database_and_its_log(tmp_path):
    with Server(tmp_path / "data") as server:

        def is_on_disk(name):
            return any(name in file.read_bytes() for file in server.folder.glob("gamers.sqlite3*"))

        host, _ = lobby(server.visitor, 0)
        paste(host, "Quirina Ybarra")
        pupils = {name: server.visitor() for name in (b"Zenobia", b"Wenceslao")}
        for name, pupil in pupils.items():
            enter(pupil, host, name.decode())
        assert all(map(is_on_disk, [*pupils, b"Ybarra"]))
        pupils[b"Zenobia"].post("/perfil/erase")
        eventually(lambda: not is_on_disk(b"Zenobia"))

        with server.database() as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM classroom_pupil").fetchall()
            assert pupils[b"Wenceslao"].post("/perfil/erase").status == 200
            assert is_on_disk(b"Wenceslao")
        eventually(lambda: not is_on_disk(b"Wenceslao"))

        server.manage("anonymise", "--older-than", 0, "--noinput", check=True)
        assert not is_on_disk(b"Ybarra")
