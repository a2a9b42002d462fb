"""A limit to a request's address and headers, of which httptools would gather any amount."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 64 * 1024
LONGEST_TYPE = 1024
_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n\r\n"
    b"The request's address and headers are too long.\n"
)


class LimitedHeads(HttpToolsProtocol):
    """uvicorn's HTTP, which stops reading a request whose head passes the limit."""

    _room: int | None = LARGEST_HEAD  # what the head may still take, or None during a body
    _type_length = 0

    def data_received(self, data: bytes) -> None:
        """Hand the parser no more of a head than there is room for."""
        while data and not self.transport.is_closing():
            if self._room == 0:
                self.transport.write(_TOO_LARGE)
                self.transport.close()
                return
            size = self._room or LARGEST_HEAD
            part, data = data[:size], data[size:]
            if self._room:
                self._room -= len(part)
            super().data_received(part)

    def on_header(self, name: bytes, value: bytes) -> None:
        """Django parses a Content-Type in quadratic time, before any middleware could refuse it."""
        if name.lower() == b"content-type":
            self._type_length += len(value)
            if self._type_length > LONGEST_TYPE:
                raise ValueError("uvicorn answers 400")
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        """The body has a limit of its own."""
        self._room = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        """The connection's next request starts afresh."""
        self._room, self._type_length = LARGEST_HEAD, 0
        super().on_message_complete()
