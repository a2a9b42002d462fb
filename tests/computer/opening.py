"""`manage.py open`, started and followed as its owner would."""

import re
import sys
from urllib.parse import urlsplit

from tests.servers import ROOT, eventually

OPEN = [sys.executable, ROOT / "manage.py", "open", "--no-browser"]


def links(text):
    return re.findall(r"^http://\S+$", text, re.M)


def launch(server):
    """Start an `open`, and give the link that it prints."""
    before = len(links(server.output)) if server.log.exists() else 0
    server.launch()

    def printed():
        assert server.process.poll() is None, server.output
        return links(server.output)[before:]

    [link] = eventually(printed, seconds=180)
    server.port = urlsplit(link).port
    return link


def follow(visitor, link):
    return visitor.get(urlsplit(link).path)
