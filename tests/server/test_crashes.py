"""kill -9 amid every kind of action: none acknowledged is lost, and none is half done."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.client import HTTPException

import pytest

from tests.problems.solving import PROBLEMS, RIDDLES, err, solve
from tests.rooms import begin, finish_round, lobby, paste, pupil_id
from tests.servers import eventually

MOST_LAPS = 200
# Each finds rows that only half of an action, or one done twice, could have left.
BROKEN = {
    "guesses": """claveseccreta_board b WHERE used <> (SELECT count(*) FROM
        claveseccreta_guess WHERE board_id = b.id)""",
    "open rounds": """classroom_classroom c WHERE (CASE WHEN is_racing THEN 1
        ELSE 0 END) <> (SELECT count(*) FROM classroom_round WHERE room_id = c.id
        AND closed_at IS NULL)""",
    # In each round one device plays, for a team of two.
    "scores": """classroom_round r WHERE game <> 'tresenraya' AND (CASE WHEN closed_at IS NULL
        THEN 0 ELSE 2 END) <> (SELECT count(*) FROM classroom_entry WHERE round_id = r.id
        AND points >= 0)""",
    "lists": """classroom_classroom c WHERE (SELECT count(*) FROM classroom_pupil WHERE
        room_id = c.id AND given <> '') NOT IN (0, 2)""",
    "pairings": """tresenraya_match m WHERE room_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM
        tresenraya_pairing WHERE match_id = m.id)""",
    "sides": """classroom_round r WHERE game = 'tresenraya' AND (SELECT count(x_entry_id) +
        count(o_entry_id) FROM tresenraya_pairing WHERE round_id = r.id) NOT IN (2, 3)""",
    "seats": """claveseccreta_board b JOIN classroom_entry e ON e.id = b.entry_id WHERE
        b.visitor <> e.visitor""",
    "match scores": """dados_table t WHERE target IS NOT NULL AND (SELECT sum(score) FROM players
        WHERE table_id = t.id) <> (SELECT count(*) FROM dados_roll WHERE table_id =
        t.id AND winner_seat > 0)""",
    "links": """people_link l JOIN people_person p ON p.visitor = l.person_id WHERE used_at
        IS NOT NULL AND NOT is_linked AND epoch = 0""",
    "riddles": """claveseccreta_riddle p WHERE NOT EXISTS (SELECT 1 FROM
        claveseccreta_riddleattempt WHERE problem_id = p.id)""",
    "problems": """tresenraya_tresproblem p WHERE NOT EXISTS (SELECT 1 FROM
        tresenraya_tresattempt WHERE problem_id = p.id)""",
    "rematches": """tresenraya_match m WHERE is_followed <> EXISTS (SELECT 1 FROM
        tresenraya_match WHERE previous_id = m.id)""",
}


def lesson(new):
    host, pupils = lobby(new, 3)
    paste(host, "Zoe Paz", "Hugo Sanz")
    yield pupils[0], pupils[0].post(f"{host.path}partner", partner="Hugo")
    yield host, host.act("release", pupil=pupil_id(host, "Hugo"))
    yield host, host.act("full-name", pupil=pupil_id(host, "Hugo"), full_name="Hugo Sol")
    yield pupils[0], pupils[0].post(f"{host.path}partner", partner="Zoe")
    begin(host, pupils, "claveseccreta", keys="own")
    yield pupils[0], pupils[0].guess("01234")
    pupils[1] = new()
    pupils[1].post(f"{host.path}ask", nickname="Peque 2")
    number = pupil_id(host, "Peque 2")
    for action in ("grant", "lock", "expel", "readmit", "nicknames"):
        yield host, host.act(action, pupil=number)
    yield host, host.act("rename", pupil=number, name="Noa")
    pupils[2].post(f"{host.path}leave")
    yield pupils[2], pupils[2].post(f"{host.path}join")
    for game in ("tresenraya", "acertijo", "problema", "dados"):
        yield host, finish_round(host)
        begin(host, pupils, game)
        if game in ("acertijo", "problema"):
            yield pupils[0], solve(pupils[0])
    yield pupils[0], pupils[0].act("predict", prediction=7)
    yield pupils[0], pupils[0].act("roll", times=100)
    yield host, host.act("reveal")
    yield host, finish_round(host)
    yield host, host.act("podium")
    host.post(f"{host.path}void", round=1)
    yield host, host.reload()
    yield host, host.act("archive")


def idle_rival(new, server):
    host, pupils = lobby(new, 2)
    begin(host, pupils, "tresenraya")
    [x] = [pupil for pupil in pupils if "Tu turno" in pupil.page.text]
    yield x, x.play(4)
    id = x.path.split("/")[2].replace("-", "")
    server.query(
        f"UPDATE tresenraya_match SET moved_at = '2020-01-01 00:00:00' WHERE id = '{id}' "
        "RETURNING id"
    )
    yield x, x.act("machine")


def match(new):
    ana = new()
    ana.post("/dados/", player1="Ana", player2="Luis", target=9)
    for _ in range(8):
        for number in (1, 2):
            yield ana, ana.act("bet", bet=number)
        yield ana, ana.act("roll")
    luis = new()
    luis.get(ana.path)
    yield ana, ana.act("share")
    for action in ("join", "rename", "leave"):
        yield luis, luis.act(action, seat=2, nickname="Noa")


def friends(new):
    ana, phone, luis = new(), new(), new()
    phone.post(ana.post("/perfil/link").path)
    luis.get(phone.tres(opponent="online").path)
    yield luis, luis.act("join", name="Luis")
    yield luis, luis.act("resign")
    yield luis, luis.act("restart")
    yield phone, phone.act("restart")
    phone.post("/clave-secreta/dia/2024-02-29/")
    yield phone, phone.guess("01234")
    ana.post("/perfil/sign-out")
    ana.post("/perfil/add", newcomer="Eva")
    luis.post("/perfil/erase")


def problems(new):
    ana = new()
    for path in (RIDDLES, PROBLEMS):
        yield ana, ana.post(f"{path}hoy/")
        yield ana, ana.act("hint")
        yield ana, ana.act("resign")
        ana.post(f"{path}hoja/")
        yield ana, ana.post(path)
        yield ana, err(ana)
        yield ana, solve(ana)


@pytest.mark.both
def test_after_kill_9_every_acknowledged_action_is_there_and_none_is_half_done(new_server):
    server, acknowledged, laps = new_server().start(), {}, []

    def play(story):
        with suppress(OSError, HTTPException):
            for _ in range(MOST_LAPS):
                for person, reply in story(server.visitor):
                    assert reply.status == 200
                    acknowledged[person.path] = int(reply.value("data-version"))
                laps.append(story)

    stories = [lesson, partial(idle_rival, server=server), match, friends, problems]
    with ThreadPoolExecutor(2 * len(stories)) as pool:
        playing = [pool.submit(play, story) for story in stories * 2]
        try:
            eventually(lambda: set(laps) == set(stories) or any(one.done() for one in playing), 120)
        finally:
            server.kill()
        for one in playing:
            one.result()
    server.start()
    tables = [
        "claveseccreta_board",
        "classroom_classroom",
        "dados_table",
        "dados_trial",
        "tresenraya_match",
        "claveseccreta_riddleattempt",
        "tresenraya_tresattempt",
    ]
    stored = {
        str(id).replace("-", ""): v
        for t in tables
        for id, v in server.query(f"SELECT id, version FROM {t}")
    }
    for path, version in acknowledged.items():
        assert stored[re.search(r"[0-9a-f]{32}", path.replace("-", ""))[0]] >= version
    assert [name for name, rows in BROKEN.items() if server.query(f"SELECT 1 FROM {rows}")] == []
    for round, pooled in server.query("SELECT id, counts FROM dados_experiment"):
        own = server.query(f"SELECT counts FROM dados_trial WHERE experiment_id = {round}")
        assert total(pooled) == sum(total(counts) for (counts,) in own)
    assert "Traceback" not in server.output


def total(counts):
    return sum(map(int, re.findall(r"\d+", str(counts))))
