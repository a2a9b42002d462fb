"""Fifty people at the same instant, on two workers."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.keys import wrong_guesses
from tests.rooms import begin, enter, lobby, open_room, paste, totals
from tests.servers import Server

pytestmark = pytest.mark.both

CROWD = 50


@pytest.fixture(scope="module")
def server(tmp_path_factory, prepared):
    folder = prepared.fill(tmp_path_factory.mktemp("races") / "data")
    with (
        prepared.database() as url,
        Server(folder, "--workers", 2, DATABASE_URL=url) as server,
    ):
        yield server
        assert "Traceback" not in server.output


def at_once(act, people):
    barrier = Barrier(len(people))

    def run(index):
        barrier.wait()
        return act(people[index], index)

    with ThreadPoolExecutor(len(people)) as pool:
        return list(pool.map(run, range(len(people))))


def statuses(replies):
    return Counter(reply.status for reply in replies)


def tabs(*people):
    return [people[index % len(people)].twin() for index in range(CROWD)]


def crowd(server, path, size=CROWD):
    people = [server.visitor() for _ in range(size)]
    for person in people:
        person.get(path)
    return people


def test_everyone_plays_their_own_game(server):
    def play(person, index):
        person.tres()
        return [person.play(cell).status for cell in (0, 3, 1, 4, 2)]

    assert at_once(play, crowd(server, "/perfil/")) == [[200] * 5] * CROWD


def test_one_move_wins_the_turn(server):
    player = server.visitor()
    player.tres(size=5)
    assert statuses(at_once(lambda tab, index: tab.play(index % 25), tabs(player))) == {
        200: 1,
        409: 49,
    }
    assert len(player.reload().marks) == 1


def test_one_guest_gets_the_seat_and_one_rematch_is_made(server):
    host = server.visitor()
    guests = crowd(server, host.tres(opponent="online").path)
    replies = at_once(lambda guest, index: guest.act("join"), guests)
    assert statuses(replies) == {200: 1, 403: 49}
    rival = guests[[reply.status for reply in replies].index(200)]
    rival.act("resign")
    host.reload()
    rematches = at_once(lambda tab, index: tab.act("restart"), tabs(host, rival))
    assert statuses(rematches) == {200: CROWD}
    assert len({reply.path for reply in rematches} - {host.path}) == 1


def test_bets_do_not_refuse_each_other_and_one_roll_counts(server):
    people = [server.visitor() for _ in range(3)]
    people[0].dados()
    people[0].act("share")
    for seat, guest in enumerate(people[1:], 2):
        guest.get(people[0].action("play"))
        guest.act("join", seat=seat)
    bets = at_once(lambda tab, index: tab.act("bet", **{f"bet{index % 3 + 1}": 6}), tabs(*people))
    assert statuses(bets) == {200: 3, 409: 47}
    for person in people:
        person.get("/startGame")
    assert statuses(at_once(lambda tab, index: tab.act("roll"), tabs(*people))) == {200: 1, 409: 49}
    assert len(people[0].reload().values("data-roll")) == 1


def test_a_visitor_is_left_with_one_dice_game(server):
    player = server.visitor()
    player.dados()
    fields = {
        "player1": "Racer",
        "player2": "b",
        "player3": "c",
        "csrfmiddlewaretoken": player.token,
    }
    assert set(
        statuses(at_once(lambda tab, _: tab.send("POST", "/createGame", fields), tabs(player)))
    ) <= {302, 409}
    assert server.query("SELECT count(*) FROM players WHERE name = 'Racer'") == [(1,)]


def test_a_day_gets_one_key(server):
    replies = at_once(
        lambda person, index: person.post("/clave-secreta/hoy/"), crowd(server, "/perfil/")
    )
    assert len({server.secret(reply.path) for reply in replies}) == 1


def test_a_whole_class_joins_from_one_address_and_plays_a_round(server):
    host, (first,) = open_room(server.visitor, 1)
    pupils = crowd(server, host.path)
    assert statuses(
        at_once(lambda pupil, index: pupil.act("join", nickname=f"P{index}"), pupils)
    ) == {200: CROWD}
    keys = [server.secret(pupil.path) for pupil in (first, *pupils)]
    for tries in ([wrong_guesses(key, 1)[0] for key in keys], keys):
        replies = at_once(lambda pupil, index, of=tries: pupil.guess(of[index]), [first, *pupils])
        assert statuses(replies) == {200: CROWD + 1}
    assert host.reload().state == "won"


def test_one_device_gets_a_link(server):
    link = server.visitor().post("/perfil/link").path
    replies = at_once(lambda device, index: device.post(link), crowd(server, link))
    assert statuses(replies) == {200: 1, 410: 49}


def test_a_round_that_ends_as_its_guesses_arrive_scores_what_the_boards_show(server):
    host, pupils = open_room(server.visitor, 20)
    secret = server.secret(pupils[0].path)
    at_once(lambda one, _: one.act("end") if one is host else one.guess(secret), [host, *pupils])
    states = {f"Peque {n}": pupil.reload().state for n, pupil in enumerate(pupils, 1)}
    assert totals(host) == {name: {"won": 10, "lost": 0}[state] for name, state in states.items()}


def test_no_roll_of_an_experiment_is_lost(server):
    host, pupils = lobby(server.visitor, 20)
    begin(host, pupils, "dados")
    for name, fields in (("predict", {"prediction": 7}), ("roll", {"times": 100})):
        replies = at_once(lambda pupil, _, n=name, f=fields: pupil.act(n, **f), pupils)
        assert statuses(replies) == {200: 20}
    assert "Tiradas de la clase: 2000" in host.reload().words


def test_one_device_gets_a_free_name_and_the_rest_are_told_to_ask(server):
    host, _ = lobby(server.visitor, 0)
    paste(host, "Ana López")
    replies = at_once(lambda one, _: one.act("join", nickname="Ana"), crowd(server, host.path))
    assert statuses(replies) == {200: 1, 422: 49}
    assert sum("Pedir mi sitio" in reply.words for reply in replies) == 49


def test_pupils_who_share_rooms_erase_themselves_at_once(server):
    for lap in range(5):
        hosts, pupils = (
            [lobby(server.visitor, 0)[0] for _ in range(3)],
            crowd(server, "/perfil/", 6),
        )
        for number, pupil in enumerate(pupils):
            for host in hosts[:: 1 if number % 2 else -1]:
                enter(pupil, host, f"Peque {number}")
                if (number + lap) % 3:
                    pupil.post(f"{host.path}leave")
        assert statuses(at_once(lambda one, _: one.post("/perfil/erase"), pupils)) == {200: 6}
        assert not any("Peque" in name for host in hosts for name in totals(host))


def test_the_admin_deletes_a_board_while_its_room_plays(server):
    admin = server.visitor()
    name, password = server.create_admin()
    admin.post("/admin/login/", username=name, password=password)
    for _ in range(5):
        _host, pupils = open_room(server.visitor, 10)
        path = f"/admin/claveseccreta/board/{pupils[0].path.split('/')[2]}/delete/"

        def act(one, _, path=path):
            if one is admin:
                return admin.send("POST", path, {"post": "yes", "csrfmiddlewaretoken": admin.token})
            return [one.guess(guess) for guess in ("01234", "05678", "02345", "06789")][-1]

        assert set(statuses(at_once(act, [admin, *pupils]))) <= {200, 302, 404}
        assert pupils[1].reload().status == 404
