"""Whatever a stranger sends to whatever route, nothing crashes and nobody else's game changes."""

import re
from contextlib import contextmanager
from urllib.parse import quote, urlencode

import pytest
from django.conf import settings as site
from django.db import connection, transaction
from django.urls import URLResolver, get_resolver
from hypothesis import Phase, example, given, seed, settings
from hypothesis import strategies as st

from claveseccreta.models import Puzzle
from config.core.apps import game_models
from dados import rules
from tests.claveseccreta.test_daily import board_of
from tests.config.test_admin import MODELS
from tests.rooms import begin

FIELDS = [
    *("version", "cell", "guess", "bet1", "bet2", "bet3", "order", "seat", "pupil", "nickname"),
    *("player1", "player2", "player3", "size", "line", "opponent", "side", "digits", "attempts"),
    *("mode", "code", "step", "hint", "language", "next", "username", "password"),
    *("name", "x_name", "o_name", "newcomer", "switch", "tras"),
    *("activity", "minutes", "on", "round", "title", "prediction", "times", "dice", "limit"),
    *("strict", "mes", "bet", "target", "player4", "apart"),
    *("level", "moves", "crossed", "circled", "problems"),
    *("names", "partner", "mark", "ask", "full_name", "keys", "paso", "dia", "curso"),
    *("rung", "answer", "plan", "after", "notes", "clase", "antes", "orden", "shown", "confirm"),
    *("entry", "lesson", "correction", "kept", "merge"),
]
ODD = [
    "",
    " ",
    "\0",
    "1\0",
    "-1",
    "9" * 30,
    "9" * 5000,
    "²",
    "３",
    "1e9",
    "\u202e",
    "\ud7ff",
    "%",
    "a\r\nb",
    "//x",
]
NULS = [(field, "1\0") for field in FIELDS if field != "version"]
PLAUSIBLE = ["0", "1", "2", "3", "4", "01234", "X", "online", "perfect", "counts", "Noa", "en"]
# "visitor" is format 1's, which is read only where the players' cookie is of no use.
PLAYERS = site.PLAYERS_COOKIE_NAME
COOKIES = [PLAYERS, "visitor", site.SESSION_COOKIE_NAME, site.LANGUAGE_COOKIE_NAME, "messages"]

values = st.sampled_from(PLAUSIBLE) | st.sampled_from(ODD) | st.text(max_size=30)
fields = st.lists(st.tuples(st.sampled_from(FIELDS), values), max_size=12)
cookies = st.dictionaries(st.sampled_from(COOKIES), st.text(max_size=60).map(quote), max_size=2)


def routes(resolver=None, prefix="/"):
    """Every route but the admin's, of which a stranger reaches only the login."""
    for entry in (resolver or get_resolver()).url_patterns:
        if not isinstance(entry, URLResolver):
            yield f"{prefix}{entry.pattern}"
        elif entry.app_name == "admin":
            yield "/admin/login/"
        else:
            yield from routes(entry, f"{prefix}{entry.pattern}")


def rows():
    return {(model, row["id"]): repr(row) for model in MODELS for row in model.objects.values()}


@contextmanager
def writes():
    """A list that gathers the statements which may have changed a row."""
    found = []

    def note(execute, sql, *rest):
        if not sql.startswith(("SELECT", "SAVEPOINT", "RELEASE")):
            found.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield found


def ids():
    """Every id, in order of creation: sorted by their random values, no seed would fix the run."""
    models = (*game_models(), Puzzle)
    return [str(row.pk) for model in models for row in model.objects.order_by("created_at")]


@pytest.mark.slow
@pytest.mark.both
def test_every_route_survives_arbitrary_requests(
    new_visitor, play_everything, monkeypatch, pytestconfig
):
    monkeypatch.setattr(rules, "roll", lambda rng: 1)
    play_everything()
    others = new_visitor()
    others.tres()
    others.dados()
    theirs = rows()
    stranger = new_visitor()
    for start in (stranger.clave, stranger.tres, stranger.dados, lambda: stranger.post("/sala/")):
        start()
    for path in ("/clave-secreta/acertijo/", "/tres-en-raya/problema/"):
        stranger.post(path)
    # The stranger also has a match, hosts a round of each game, and plays in another's room.
    stranger.post("/dados/", player1="Ana", player2="Luis")
    own_room, host = stranger.post("/sala/").path, new_visitor()
    host.post(f"{own_room}join", nickname="Noa")
    for game in ("acertijo", "problema", "tresenraya", "claveseccreta", "dados"):
        stranger.get(own_room)
        stranger.act("end")
        stranger.act("start", activity=game)
    stranger.post(f"{host.post('/sala/').path}join", nickname="Noa")
    begin(host, [], "dados")
    others.clave(digits=10)
    secret = board_of(others).puzzle.secret
    jar, every_id, reached = (
        {k: m.value for k, m in stranger.client.cookies.items()},
        ids(),
        set(),
    )

    assert PLAYERS in jar

    # What PostgreSQL alone refuses, such as NUL, is among the fixed examples.
    is_repeat = connection.vendor == "postgresql" and not pytestconfig.option.full
    phases = [Phase.explicit] if is_repeat else list(Phase)

    # Ids of the wrong kind all end in the same 404, so the tries go to the others.
    ids_under = {}
    for route in routes():
        start = route.partition("<uuid:id>")[:2]
        if start not in ids_under:
            paths = {route.replace("<uuid:id>", id): id for id in every_id}
            ids_under[start] = [
                id for path, id in paths.items() if stranger.send("GET", path, None).status != 404
            ]
        paths = [route.replace("<uuid:id>", id) for id in ids_under[start]] or [route]

        @seed(route)  # or every route would be sent the same few requests
        @settings(max_examples=30 if pytestconfig.option.full else 8, phases=phases)
        # These reach each status, whatever is drawn.
        @example(paths[-1], "", "POST", [], {}, False, "")
        @example(paths[-1], "", "POST", [], {}, False, "0")
        @example(paths[0], "", "POST", [], {}, True, "0")
        @example(paths[0], "", "GET", NULS, {}, False, "")
        @example(paths[-1], "\0", "POST", NULS, {}, False, "0")
        @example(paths[-1], "", "POST", [], dict.fromkeys(COOKIES, "1_0_x:y"), False, "0")
        @given(
            st.sampled_from(paths),
            values,
            st.sampled_from(["POST", "GET"]),
            fields,
            cookies,
            st.booleans(),
            st.sampled_from(["0", "1", ""]),
        )
        def send(path, rest, method, fields, cookies, htmx, version):
            stranger.client.cookies.clear()
            stranger.client.cookies.load(jar | cookies)
            path = re.sub("<int:\\w+>", version or "1", path)
            path = re.sub("<(path|slug):.*>", quote(rest), path)
            # Fields that let an action through come first, for the arbitrary ones to override.
            base = [
                ("version", version),
                ("cell", "0"),
                ("guess", "012"),
                ("seat", "2"),
                *(("bet", "2"), ("prediction", "7"), ("nickname", "Noa"), ("name", "Eva")),
                ("csrfmiddlewaretoken", stranger.token),
            ]
            with transaction.atomic(), writes() as written:
                reply = stranger.send(
                    method, f"{path}?{urlencode(fields)}", base + fields, htmx=htmx
                )
                assert reply.status < 500
                assert secret not in reply.text
                now = rows() if written else theirs
                changed = {key[0].__name__ for key, _ in theirs.items() - now.items()}
                # Anyone may join a room or ask for a seat, which its host's page is told of.
                is_open = path.endswith(("/join", "/ask"))
                assert changed <= ({"Classroom", "Pupil"} if is_open else set())
                reached.add(reply.status)
                transaction.set_rollback(True)

        send()
    assert {200, 302, 400, 403, 404, 409, 422} <= reached
