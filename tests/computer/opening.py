"""`manage.py open`, started and followed as its owner would."""

import re
import sys
from contextlib import closing
from urllib.parse import urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.servers import ROOT, eventually
from tests.visitors import Reply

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


def upload(visitor, content, **fields):
    """Send a file to be restored, as the page's form does."""
    file = SimpleUploadedFile("copia de año.tar", content)
    body = encode_multipart(BOUNDARY, {"csrfmiddlewaretoken": visitor.token, "file": file} | fields)
    response, text = _fetch(visitor, "/ordenador/restore", body)
    return visitor.land(Reply(response.status, response.headers, text.decode(), ""))


def download(visitor, name=""):
    response, content = _fetch(visitor, f"/ordenador/copia/{name}")
    assert response.headers["Content-Disposition"].startswith('attachment; filename="recreo-')
    return content


def _fetch(visitor, path, body=None):
    jar = "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())
    headers = {"Cookie": jar, "Content-Type": MULTIPART_CONTENT}
    with closing(visitor.connect()) as connection:
        connection.request("POST" if body else "GET", path, body, headers)
        response = connection.getresponse()
        return response, response.read()
