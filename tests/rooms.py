"""Rooms at each stage of a lesson."""

import html
import re
from io import BytesIO

from openpyxl import load_workbook


def lobby(new_visitor, size):
    """A host on the projector, and that many pupils who have joined."""
    host, pupils = new_visitor(), [new_visitor() for _ in range(size)]
    host.post("/sala/")
    for number, pupil in enumerate(pupils, 1):
        pupil.post(f"{host.path}join", nickname=f"Peque {number}")
    return host, pupils


def begin(host, pupils, activity, **options):
    """Start a round, and have these pupils' pages follow by themselves."""
    if activity == "dados":
        options = {"dice": 2} | options  # on which a prediction's points are known beforehand
    host.reload()
    assert host.act("start", activity=activity, **options).status == 200
    for pupil in pupils:
        pupil.get(host.path)


def finish_round(host):
    host.reload()
    return host.act("end")


def totals(host):
    """Each pupil's points, as the host's table gives them."""
    page = host.get(f"{host.path}resultados/")
    return dict(zip(page.values("data-pupil"), map(int, page.values("data-points")), strict=True))


def pupil_id(host, nickname):
    """The id by which the host's forms name a pupil."""
    text = host.get(f"{host.path}alumnos/").text
    return re.search(rf'alumnos/(\d+)/"[^>]*>\s*<b><bdi[^>]*>{nickname}<', text)[1]


def open_room(new_visitor, size, **options):
    """A host on the projector, and that many players, each on their board."""
    host, players = new_visitor(), [new_visitor() for _ in range(size)]
    host.post("/sala/")
    for number, player in enumerate(players, 1):
        player.get(host.path)
        player.act("join", nickname=f"Peque {number}")
    host.reload()
    host.act("start", activity="claveseccreta", **options)
    for player in players:
        player.reload()
    return host, players


def preview(host, *lines):
    return host.post(f"{host.path}alumnos/", names="\r\n".join(lines))


def answer(host, page, button="confirm", **changes):
    """Send a preview's form as it stands, but for these changes."""
    fields = {
        "names": html.unescape(re.search(r'name="names"\s+value="([^"]*)"', page.text)[1]),
        "shown": re.search(r'name="shown"\s+value="([^"]*)"', page.text)[1],
        "line": re.findall(r'name="line"\s+value="(\d+)"[^>]*\schecked', page.text),
    }
    selects = re.findall(r'name="(role-\d+)".*?value="([^"]*)"\s+selected', page.text, re.S)
    return host.post(f"{host.path}alumnos/", **fields | dict(selects) | changes | {button: 1})


def paste(host, *lines):
    return answer(host, preview(host, *lines))


def enter(device, host, nickname):
    """Tap a name, or type one."""
    device.get(host.path)
    return device.post(f"{host.path}join", nickname=nickname)


def free_names(page):
    return [
        html.unescape(name)
        for name in re.findall(r'<button[^>]*name="nickname"\s+value="([^"]*)"', page.text)
    ]


def results(host, query=""):
    """Each pupil's points in each round of a lesson, or None where they did not play."""
    rows = host.get(f"{host.path}resultados/{query}").text.split("<tr data-pupil=")[1:]
    return {
        html.unescape(row.split('"')[1]): [
            int(points) if points else None for points in re.findall(r'data-result="(\d*)"', row)
        ]
        for row in rows
    }


def attendance(host):
    """To how many lessons each pupil came."""
    page = host.get(f"{host.path}resultados/?curso")
    return dict(zip(page.values("data-pupil"), map(int, page.values("data-attended")), strict=True))


def not_me(device, host, nickname):
    """Give a name back: one's own, or a partner's."""
    return device.post(f"{host.path}release", pupil=pupil_id(host, nickname))


def book(host, query=""):
    return load_workbook(BytesIO(host.client.get(f"{host.path}resultados.xlsx{query}").content))
