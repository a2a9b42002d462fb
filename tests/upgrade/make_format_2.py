"""Made the files beside it: players, games and rooms, as commit 5a80014 stores and backs them up.

It runs from the root of a checkout of that commit, with and without DATABASE_URL:
`PYTHONPATH=. python path/to/make_format_2.py`.
"""

import gzip
import json
import os
import re
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.keys import wrong_guesses
from tests.rooms import begin, finish_round, pupil_id, totals
from tests.servers import Server, scratch_database

A_WEEK_PASSES = """
from datetime import timedelta
from django.apps import apps
from django.db.models import DateTimeField, F
for model in apps.get_models():
    if not model._meta.proxy:
        names = [f.name for f in model._meta.concrete_fields if isinstance(f, DateTimeField)]
        model.objects.update(**{name: F(name) - timedelta(days=7) for name in names})
"""


def open_room(people, title, *nicknames):
    """A room of the host's, and its pupils. A device is named as its pupil, in lower case."""
    host = people["host"]
    host.post("/sala/", title=title)
    pupils = [people[nickname.lower()] for nickname in nicknames]
    for pupil, nickname in zip(pupils, nicknames, strict=True):
        assert pupil.post(f"{host.path}join", nickname=nickname).status == 200
    return host, pupils


def solve(server, player, misses):
    secret = server.secret(player.path)
    return player.guess(*[*wrong_guesses(secret, misses), secret][:6])


def race(server, host, pupils, misses):
    begin(host, pupils, "claveseccreta")
    for pupil, count in zip(pupils, misses, strict=True):
        solve(server, pupil, count)
    finish_round(host)


def tournament(host, pupils):
    """Each takes the first free cell, for as long as their rival answers."""
    begin(host, pupils, "tresenraya")
    for pupil in pupils * 9:
        if pupil.reload().state == "playing":
            pupil.play(min(set(range(9)) - set(pupil.page.marks)))
    finish_round(host)


def experiment(host, pupils, predictions):
    begin(host, pupils, "dados")
    for pupil, prediction in zip(pupils, predictions, strict=False):
        pupil.act("predict", prediction=prediction)
        pupil.act("roll", times=10)
    finish_round(host)


def two_lessons(server, people):
    """Seven rounds, of which 3 and 7 are void. Noa misses the second lesson."""
    host, pupils = open_room(people, "5.º B", "Ana", "Luis", "Eva", "Hugo", "Sara", "Iker", "Noa")
    ana, luis, eva, hugo, sara, _iker, _noa = pupils
    room = host.path
    yield "class", room
    race(server, host, pupils, (0, 1, 6, 2, 3, 0, 4))
    yield "hugo's first race", hugo.path
    yield "luis's first race", luis.path
    luis.get(f"{luis.path}repaso/")
    tournament(host, pupils)
    race(server, host, pupils, (1,) * 7)
    host.post(f"{room}void", round=3)
    host.get(room)
    experiment(host, pupils, (7, 6, 2, 5, 7, 7))
    host.act("expel", pupil=pupil_id(host, "Iker"))
    server.python(A_WEEK_PASSES)

    host.get(room)
    people["hugo's new phone"].post(f"{room}ask", nickname="Hugo")
    assert host.act("grant", pupil=pupil_id(host, "Hugo")).status == 200
    present = [ana, luis, eva, people["hugo's new phone"], sara]
    race(server, host, present, (2, 6, 0, 1, 5))
    sara.post(f"{room}leave")
    tournament(host, present[:4])
    experiment(host, present[:4], (7, 7, 8))
    host.post(f"{room}void", round=7)
    assert people["claimant"].post(f"{room}ask", nickname="Eva").status == 200


def other_rooms(server, people):
    host, pupils = open_room(people, "", "Ana", "Luis")
    host.act("nicknames")
    race(server, host, pupils, (0, 3))
    yield "nicknames", host.path

    host, (ana, luis, eva) = open_room(people, "Clave", "Ana", "Luis", "Eva")
    begin(host, [ana, luis], "claveseccreta")
    solve(server, ana, 1)
    luis.guess(*wrong_guesses(server.secret(luis.path), 2))
    yield "open race", host.path

    host, pupils = open_room(people, "Tres", "Ana", "Luis")
    begin(host, pupils, "tresenraya")
    x, o = sorted(pupils, key=lambda pupil: "Tu turno" not in pupil.page.words)
    for pupil, cell in ((x, 0), (o, 3), (x, 1), (o, 4)):
        pupil.reload()
        pupil.play(cell)
    people["x"], people["o"] = x, o
    yield "open tournament", host.path

    host, (ana, luis, eva) = open_room(people, "Dados", "Ana", "Luis", "Eva")
    begin(host, [ana, luis, eva], "dados")
    ana.act("predict", prediction=7)
    ana.act("roll", times=100)
    luis.act("predict", prediction=4)
    yield "open experiment", host.path


def family(server, people):
    """Carmen, Óscar and Lucía share a tablet, and Carmen has a phone too."""
    tablet, phone = people["tablet"], people["phone"]
    tablet.post("/perfil/", name="Carmen")
    phone.post(tablet.post("/perfil/link").path)
    tablet.clave()
    solve(server, tablet, 2)
    yield "reviewed", tablet.path
    tablet.get(f"{tablet.path}repaso/")
    tablet.post("/clave-secreta/dia/2024-02-29/")
    solve(server, tablet, 6)
    yield "daily lost", tablet.path
    tablet.get(f"{tablet.path}repaso/")
    yield "machine", phone.tres(opponent="perfect").path
    phone.play(0)
    tablet.post("/perfil/add", newcomer="Óscar")
    yield "tres won", tablet.tres(x_name="Óscar", o_name="Abuela").path
    tablet.play(0, 3, 1, 4, 2)
    tablet.post("/perfil/add", newcomer="Lucía")
    yield "online", tablet.tres(opponent="online", side="X").path
    phone.get(tablet.path)
    phone.act("join")
    tablet.reload()
    tablet.play(4)


def dados(people):
    def play(rounds):
        for _ in range(rounds):
            for number in (7, 6, 8):
                assert player.act("bet", bet=number).status == 200
            if player.act("roll").state != "playing":
                break

    player, names = people["phone"], {"player1": "Carmen", "player2": "Óscar", "player3": "李"}
    yield "match won", player.post("/dados/", dice=2, target=2, **names).path
    play(4)
    yield "match", player.post("/dados/", dice=2, target=5, **names).path
    play(3)
    player.act("bet", bet=5)


def observe(people, paths):
    """What chance decided, as that commit's own pages show it."""
    host, phone = people["host"], people["phone"]
    for name in ("class", "nicknames"):
        host.get(paths[name])
        yield f"{name} totals", totals(host)
    for name in ("match", "match won"):
        yield f"{name} scores", phone.get(paths[name]).values("data-score")
    yield "match winner", phone.get(re.sub("play$", "winner", phone.path)).value("data-winner")
    review = phone.get(f"{paths['reviewed']}repaso/")
    yield "grades", [review.values("data-skill"), review.values("data-luck")]


with (
    TemporaryDirectory() as scratch,
    scratch_database(os.environ.get("DATABASE_URL", "")) as url,
    Server(Path(scratch) / "data", DATABASE_URL=url) as server,
):
    people = defaultdict(server.visitor)
    paths = dict(two_lessons(server, people)) | dict(other_rooms(server, people))
    paths |= dict(family(server, people)) | dict(dados(people))
    seen = dict(observe(people, paths))
    server.create_admin()
    # So that tests meet the same site on the day that it was made as on any later one.
    server.python(A_WEEK_PASSES)
    server.manage("backup", Path(scratch) / "backup.tar", check=True)
    target = Path(__file__).with_name(f"format-2-{'postgresql' if url else 'sqlite'}")
    backup = gzip.compress((Path(scratch) / "backup.tar").read_bytes())
    target.with_suffix(".tar.gz").write_bytes(backup)
    cookies = {
        name: {key: value for key, value in person.cookies.items() if key.startswith("players_")}
        for name, person in people.items()
    }
    facts = {"cookies": cookies, "paths": paths, "seen": seen}
    target.with_suffix(".json").write_text(json.dumps(facts, indent=2, ensure_ascii=False) + "\n")
