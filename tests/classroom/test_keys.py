"""A room's key makes a host of that one room."""

from tests.people.test_anonymise import stored
from tests.rooms import begin, paste, totals


def new_key(host, room):
    return host.post(f"{room}llave/").value("data-room-key")


def come_by(visitor, key):
    page = visitor.get(f"/unirse?code={key.lower()}".replace("-", "%20"))
    assert "Dirigir la sala" in page.words
    return visitor.post(page.path)


def test_a_key_opens_one_room_and_two_hosts_work_at_once(host, come, luis):
    room, key = host.path, new_key(host, host.path)
    other = host.post("/sala/").path
    host.get(room)
    assert key.replace("-", "") not in stored() and key not in host.get(f"{room}llave/").text
    assert luis.get(f"{room}llave/").status == 403
    assert (come_by(luis, key).path, luis.get(f"{other}resultados/").status) == (room, 403)
    assert room in luis.get("/partidas/").values("href")
    begin(luis, devices := come("Ana"), "dados")
    devices[0].act("predict", prediction=7)
    host.reload()
    assert (host.act("end").status, luis.act("end").status) == (200, 409)
    assert totals(luis)["Ana"] == 10


def test_a_new_key_shuts_out_all_who_came_by_the_old_one_but_its_maker(host, luis, eva):
    room, old = host.path, new_key(host, host.path)
    for visitor in (luis, eva):
        come_by(visitor, old)
    new_key(luis, room)
    statuses = [one.get(f"{room}resultados/").status for one in (host, luis, eva)]
    assert (statuses, eva.post(f"/sala/llave/{old}/").status) == ([200, 200, 403], 422)
    new_key(host, room)
    assert luis.get(f"{room}resultados/").status == 403


def test_wrong_keys_are_limited(host, luis, settings):
    key = new_key(host, host.path)
    settings.NEW_GAMES_PER_MINUTE = 8
    tries = [luis.get(path).status for path in ("/sala/llave/XXXX/", "/unirse?code=CDFHCDFHCDFH")]
    assert (tries, luis.get(f"/sala/llave/{key}/").status) == ([422, 422], 429)


def test_each_host_takes_with_them_only_the_names_that_they_typed(host, luis):
    come_by(luis, new_key(host, host.path))
    paste(luis, "Zenobia Camprubí")
    luis.post("/perfil/erase")
    assert ("Camprubí" in stored(), "Zenobia" in stored(), "López" in stored()) == (
        False,
        False,
        True,
    )
    assert host.reload().state == "waiting"
