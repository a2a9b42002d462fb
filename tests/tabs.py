"""An open page without a browser, which makes the requests that the site's scripts would.

The benchmarks seat hundreds of these. `tests/browser/test_requests.py` holds them to Chromium.
"""

import json
import re
from math import inf
from multiprocessing.connection import wait
from time import monotonic
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from tests.visitors import Stream

FILES = re.compile(
    r'<(?:script|img(?![^>]*lazy))\s[^>]*?src="([^"]+)"'
    r'|rel="(?:stylesheet|preload)"\s+href="([^"]+)"'
    r'|(?:import|from) ?"(\.[^"]+)"'
)
TIMERS = re.compile(r'data-countdown="(\d+)"|hx-trigger="every (\d+)s"')
# What differs between two replies that look the same.
UNSEEN = re.compile(r'<input type="hidden"[^>]*>|data-[\w-]*version="\d+"|data-countdown[^<]*|\s+')


class Sent(NamedTuple):
    method: str
    status: int
    seconds: float


class Tab:
    """It hears its stream, and acts on it, only during `wait`."""

    def __init__(self, visitor):
        self.visitor, self.sent, self.idle_refreshes = visitor, [], 0
        self._cached, self._stream, self._rests_until = set(), None, 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self._stream:
            self._stream.close()

    def open(self, path):
        """Go to an address."""
        reply = self._send("GET", path)
        if target := reply.headers.get("Location"):
            return self.open(urlsplit(target).path)
        self.path, self._document, self._live, self._whole = path, reply, None, ""
        return self._show(reply)

    def press(self, action, **fields):
        """Send one of the page's forms."""
        own = {"csrfmiddlewaretoken": self.visitor.token, "version": self._number("data-version")}
        return self._ask("POST", urljoin(self.path, action), own | fields)

    def wait(self, seconds, until=lambda: False):
        """Let time pass, refreshing whenever the stream or a countdown says so."""
        end = monotonic() + seconds
        while not until() and (now := monotonic()) < end:
            due = max(now if self._announced > self._shown else self._timer, self._rests_until)
            if due <= now:
                self._refresh()
            elif wait([self._stream.socket] if self._stream else [], min(due, end) - now):
                news = self._stream.socket.recv(4096)
                assert news, "the stream ended"
                versions = re.findall(rb"data: (\d+)", news)
                self._announced = max([self._announced, *map(int, versions)])

    def _refresh(self):
        if self.page.value("data-stream"):  # a page outside the room, which live.js minds
            self._shown = self._announced
            reply = self._ask(
                "GET", re.search(r'id="lesson".*?hx-get="(.*?)"', self.page.text, re.S)[1]
            )
            self.idle_refreshes += reply.status == 204
            return
        before = self._whole
        self._ask("GET", self.path)
        self.idle_refreshes += bool(before) and self._whole == before
        self._rests_until = monotonic() + self._number("data-pace") / 1000

    def _ask(self, method, path, fields=None):
        """A request of htmx's."""
        headers = {
            "HX-Request": "true",
            "HX-Current-URL": f"http://127.0.0.1:{self.visitor.port}{self.path}",
        }
        for text in re.findall("hx-headers='(.*?)'", self._document.text + self.page.text):
            headers |= json.loads(text)
        reply = self._send(method, path, fields, headers)
        if target := reply.headers.get("HX-Redirect"):
            return self.open(target)
        return self._show(reply) if reply.state else reply

    def _show(self, reply):
        self.page = reply
        self._whole = UNSEEN.sub(
            "", reply.text.partition('id="game"')[2].partition("</section>")[0]
        )
        self._load(reply)
        if next_page := reply.value("data-next-page"):
            return self.open(next_page)
        timers = [int("".join(found)) for found in TIMERS.findall(reply.text)]
        self._timer = monotonic() + min(timers, default=inf)
        self._shown = self._number("data-live-version") or self._number("data-shown")
        live = reply.value("data-live") or reply.value("data-stream") or ""
        if live != self._live:
            self.__exit__()
            self._live, self._announced = live, 0
            self._stream = live and Stream(self.visitor.port, live, cookies=self.visitor.cookies)
        return reply

    def _load(self, reply):
        """Fetch the files that a reply names, unless they are in the cache."""
        for found in FILES.findall(re.sub("<noscript>.*?</noscript>", "", reply.text, flags=re.S)):
            if (path := urljoin(reply.path, "".join(found))) not in self._cached:
                self._cached.add(path)
                self._load(self._send("GET", path))

    def _number(self, attribute):
        return int(self.page.value(attribute) or 0)

    def _send(self, method, path, fields=None, headers=None):
        started = monotonic()
        headers = {"Accept-Language": "es-ES,es;q=0.9"} | (headers or {})
        reply = self.visitor.send(method, path, fields, headers=headers)
        self.sent.append(Sent(method, reply.status, monotonic() - started))
        return reply
