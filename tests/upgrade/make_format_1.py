"""Made the files beside it: each kind of game, as commit 38e998f stores it and backs it up.

It runs from the root of a checkout of that commit, with and without DATABASE_URL:
`PYTHONPATH=. python path/to/make_format_1.py`.
"""

import gzip
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.keys import wrong_guesses
from tests.servers import Server, scratch_database


def clave(server, ana, luis):
    secret = server.secret(ana.clave().path)
    link = ana.guess(*wrong_guesses(secret, 2), secret).value("data-invite")
    yield "clave won", ana.path
    luis.post(link.removeprefix(server.url))
    luis.guess(*wrong_guesses(secret, 1))
    yield "challenge", luis.path
    ana.guess(*wrong_guesses(server.secret(ana.post("/clave-secreta/hoy/").path), 6))
    yield "daily lost", ana.path
    ana.guess(*wrong_guesses(server.secret(ana.clave(mode="counts", digits=4).path), 2))
    ana.act("hint")
    yield "counts", ana.path


def room(server, host, *pupils):
    yield "empty room", host.clave(room=1).path
    yield "room", host.clave(room=1, digits=4).path
    for pupil, nickname in zip(pupils, ("Ana", "Luis", "Eva"), strict=True):
        pupil.post(f"{host.path}join", nickname=nickname)
    for round in (1, 2):
        host.reload()
        host.act("start")
        for pupil in pupils[: 4 - round]:
            secret = server.secret(pupil.get(host.path).path)
            pupil.guess(*wrong_guesses(secret, 1))
        pupils[0].guess(secret)
        yield f"round {round} won", pupils[0].path
        if round == 1:
            host.act("expel", pupil=3)
            host.act("end")
    yield "round 2 unfinished", pupils[1].path


def tres(ana, luis):
    yield "tres won", ana.tres().path
    ana.play(0, 3, 1, 4, 2)
    yield "tres next", ana.act("restart").path
    ana.play(4)
    yield "machine", ana.tres(opponent="perfect").path
    ana.play(0)
    yield "invitation", ana.tres(opponent="online").path
    yield "online resigned", luis.get(ana.tres(opponent="online").path).path
    luis.act("join")
    ana.reload()
    ana.play(4)
    ana.act("resign")
    yield "online", ana.act("restart").path
    luis.get(ana.path)
    luis.play(0)


def dados(ana, luis, eva):
    eva.dados("Íñigo", "李", "Eva")
    eva.act("bet", bet1=4, bet2=4, bet3=4, order="213")
    eva.roll_to_the_end()
    yield "dados won", eva.action("play")
    ana.dados()
    ana.act("share")
    luis.get(ana.action("play"))
    luis.act("join", seat=2)
    ana.act("bet", bet1=1, bet3=3)
    yield "dados shared", ana.action("play")


with (
    TemporaryDirectory() as scratch,
    scratch_database(os.environ.get("DATABASE_URL", "")) as url,
    Server(Path(scratch) / "data", DATABASE_URL=url) as server,
):
    people = {name: server.visitor() for name in ("host", "ana", "luis", "eva")}
    host, ana, luis, eva = people.values()
    paths = dict(clave(server, ana, luis)) | dict(room(server, host, ana, luis, eva))
    paths |= dict(tres(ana, luis)) | dict(dados(ana, luis, eva))
    server.create_admin()
    server.manage("backup", Path(scratch) / "backup.tar", check=True)
    target = Path(__file__).with_name(f"format-1-{'postgresql' if url else 'sqlite'}")
    backup = gzip.compress((Path(scratch) / "backup.tar").read_bytes())
    target.with_suffix(".tar.gz").write_bytes(backup)
    cookies = {name: person.cookies["visitor"] for name, person in people.items()}
    facts = {"cookies": cookies, "paths": paths}
    target.with_suffix(".json").write_text(json.dumps(facts, indent=2) + "\n")
