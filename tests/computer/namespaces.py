"""Machines with networks of their own, joined only to each other, that last as long as a test."""

import socket
import subprocess
import sys
from http.client import HTTPConnection

from tests.visitors import Visitor

# It holds a namespace open, and hands out sockets that belong to it.
_HOLDER = """
import socket
line = socket.socket(fileno=0)
while line.recv(1):
    with socket.socket() as made:
        socket.send_fds(line, [b"."], [made.fileno()])
"""


def are_allowed():
    return subprocess.run("unshare -rn ip link && which nsenter", shell=True).returncode == 0


class Machine:
    """A network namespace. One made `beside` another can be wired to it."""

    def __init__(self, beside=None):
        self.line, theirs = socket.socketpair()
        unshare = [*beside.inside, "unshare", "-n"] if beside else ["unshare", "-rn"]
        with theirs:
            self.holder = subprocess.Popen([*unshare, sys.executable, "-Sc", _HOLDER], stdin=theirs)
        self.inside = [
            "nsenter",
            f"--target={self.holder.pid}",
            "-U",
            "-n",
            "--preserve-credentials",
        ]
        self.socket().close()  # by now the namespace exists
        self.ip("link set lo up")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.line.close()
        self.holder.wait(10)

    def ip(self, *commands):
        script = "\n".join(commands)
        subprocess.run([*self.inside, "ip", "-batch", "-"], input=script, text=True, check=True)

    def wire(self, name, address, other, their_address):
        """Join it to another machine, by an adapter of that name."""
        self.ip(f"link add {name} type veth peer name {name} netns {other.holder.pid}")
        for machine, ip in ((self, address), (other, their_address)):
            machine.ip(f"address add {ip}/24 dev {name}", f"link set {name} up")

    def socket(self):
        self.line.send(b".")
        return socket.socket(fileno=socket.recv_fds(self.line, 1, 1)[1][0])

    def visitor(self, host, port, **options):
        """Someone on this machine, who goes to that address."""

        def connect():
            connection = HTTPConnection(host, port)
            connection.sock = self.socket()
            connection.sock.settimeout(60)
            connection.sock.connect(("127.0.0.1" if host == "localhost" else host, port))
            return connection

        return Visitor(port, connect=connect, **options)
