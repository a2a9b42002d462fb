"""A visitor without a browser: cookies, forms and versions, through Django or over real HTTP."""

import gzip
import html
import re
import socket
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from multiprocessing.connection import wait
from urllib.parse import urlencode, urlsplit


@dataclass
class Reply:
    status: int
    headers: object
    text: str
    path: str
    size: int = 0  # on the wire, headers included

    def values(self, attribute):
        """Every value of an attribute, in order."""
        return [html.unescape(v) for v in re.findall(rf'\s{attribute}="([^"]*)"', self.text)]

    def value(self, attribute):
        return next(iter(self.values(attribute)), None)

    @property
    def words(self):
        """What the page says, without its markup."""
        return " ".join(html.unescape(re.sub(r"<[^>]+>", "", self.text)).split())

    @property
    def state(self):
        return self.value("data-status")

    @property
    def alerts(self):
        found = re.findall(r'role="alert"[^>]*>(.*?)</(?:p|div)>', self.text, re.S)
        return [Reply(0, None, text, "").words for text in found]

    @property
    def marks(self):
        """The marks of a Tres en raya board, by cell."""
        found = re.findall(r'name="cell"\s+value="(\d+)"[^>]*data-mark="(.)"', self.text)
        return {int(cell): mark for cell, mark in found}


class BaseVisitor:
    """Remembers the page that it shows, and acts on that page's game and version."""

    page = None
    first_page = "/"  # where it gets its cookies, if it posts before it has any

    def get(self, path, **options):
        return self.land(self.send("GET", path, None, **options))

    def post(self, path, htmx=False, **fields):
        if not self.token:
            self.get(self.first_page)
        return self.land(
            self.send("POST", path, {"csrfmiddlewaretoken": self.token, **fields}, htmx=htmx)
        )

    def land(self, reply):
        while target := reply.headers.get("Location") or reply.headers.get("HX-Redirect"):
            reply = self.send("GET", urlsplit(target)._replace(scheme="", netloc="").geturl(), None)
        if reply.state:
            self.page = reply
            if "<html" in reply.text and reply.status == 200:
                self.path = reply.path
        return reply

    def action(self, name):
        """The address of an action on the game on show, whether or not the page offers it."""
        id = re.search(r"[0-9a-f-]{36}", f"{self.path} {self.page.text}")[0]
        is_dice = self.path.startswith(("/game/", "/startGame"))
        return f"/game/{id}/{name}" if is_dice else f"{self.path}{name}"

    def act(self, name, /, htmx=True, **fields):
        fields = {"version": self.page.value("data-version")} | fields
        return self.post(self.action(name), htmx=htmx, **fields)

    def reload(self):
        return self.get(self.path)

    def play(self, *cells):
        return [self.act("move", cell=cell) for cell in cells][-1]

    def guess(self, *guesses):
        return [self.act("guess", guess=guess) for guess in guesses][-1]

    def tres(self, **options):
        return self.post("/tres-en-raya/", **options)

    def clave(self, **options):
        return self.post("/clave-secreta/", **options)

    def dados(self, player1="Ana", player2="Luis", player3="Eva"):
        return self.post("/createGame", player1=player1, player2=player2, player3=player3)

    def roll_to_the_end(self):
        for _ in range(200):
            if (reply := self.act("roll")).state != "playing":
                return reply
        raise AssertionError("200 rolls matched no bet")


class ClientVisitor(BaseVisitor):
    """Through Django's test client, with CSRF checks on."""

    first_page = "/perfil/"  # the home page's queries would be a quarter of the tests' work

    def __init__(self, **defaults):
        from django.test import Client

        self.client = Client(enforce_csrf_checks=True, **defaults)

    @property
    def token(self):
        return self.client.cookies["csrftoken"].value if "csrftoken" in self.client.cookies else ""

    def send(self, method, path, fields, htmx=False, headers=None):
        headers = (headers or {}) | ({"HX-Request": "true"} if htmx else {})
        body = urlencode(fields or {}, doseq=True)
        response = self.client.generic(
            method, path, body, "application/x-www-form-urlencoded", headers=headers
        )
        return Reply(
            response.status_code, response.headers, response.content.decode(errors="replace"), path
        )


class Visitor(BaseVisitor):
    """Over HTTP, to a port on this machine."""

    def __init__(self, port, headers=None, connect=None, keep_alive=False):
        self.port = port
        self.headers = headers or {}
        self.cookies = {}
        self.connect = connect or (lambda: HTTPConnection("127.0.0.1", self.port, timeout=60))
        self.connection = None
        self.keep_alive = keep_alive
        self.requests = 0

    @property
    def token(self):
        return self.cookies.get("csrftoken", "")

    def twin(self):
        """The same person in another tab, on the same page."""
        twin = Visitor(self.port, self.headers)
        twin.cookies, twin.page, twin.path = dict(self.cookies), self.page, self.path
        return twin

    def send(self, method, path, fields, htmx=False, headers=None):
        headers = {
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            **({"Content-Type": "application/x-www-form-urlencoded"} if fields else {}),
            **({"HX-Request": "true"} if htmx else {}),
            **self.headers,
            **(headers or {}),
        }
        self.requests += 1
        # As a browser does, drop a kept connection that the server has closed meanwhile.
        if self.connection and wait([self.connection.sock], timeout=0):
            self.connection.close()
        connection = self.connection = self.connection or self.connect()
        try:
            body = fields and urlencode(fields, doseq=True).encode()
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            body = response.read()
        finally:
            if not self.keep_alive:
                connection.close()
                self.connection = None
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(cookie).items()}
        head = ["HTTP/1.1 200 OK", *(f"{k}: {v}" for k, v in response.getheaders()), "", ""]
        size = len("\r\n".join(head)) + len(body)
        if response.headers.get("Content-Encoding") == "gzip":
            body = gzip.decompress(body)
        return Reply(response.status, response.headers, body.decode(errors="replace"), path, size)


class Stream:
    """A page's event stream, read straight from its socket."""

    def __init__(
        self, port, path, host="127.0.0.1", wrap=lambda connection: connection, cookies=None
    ):
        self.socket = wrap(socket.create_connection(("127.0.0.1", port), timeout=20))
        jar = "; ".join(f"{name}={value}" for name, value in (cookies or {}).items())
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {host}\r\nCookie: {jar}\r\n\r\n".encode()
        )
        self.lines = self.socket.makefile("rb")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.lines.close()
        self.socket.close()

    def status(self):
        return int(self.lines.readline().split()[1])

    def version(self):
        """The next version told, or None when the stream ends."""
        for line in self.lines:
            if line.startswith(b"data:"):
                return int(line[5:])
            if line == b"0\r\n":
                break
        return None
