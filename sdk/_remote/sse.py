"""Server-sent events, as the WHATWG's HTML standard parses them. No I/O."""

import codecs
from collections.abc import Iterator
from typing import NamedTuple

from sdk._types.errors import ServerError

EVENT_LIMIT = 16 * 2**20


class ServerEvent(NamedTuple):
    kind: str
    data: str


class EventDecoder:
    """Works on bytes, where only CR and LF end a line. An event with no end is never given."""

    def __init__(self) -> None:
        self._line = bytearray()
        self._data = bytearray()
        self._kind = b""
        self._is_first_line = True
        self._after_cr = False

    def feed(self, piece: bytes) -> Iterator[ServerEvent]:
        for part in piece.splitlines(keepends=True):
            after_cr, self._after_cr = self._after_cr, part.endswith(b"\r")
            if after_cr and part == b"\n":
                continue
            self._line += part.rstrip(b"\r\n")
            if len(self._line) + len(self._data) > EVENT_LIMIT:
                raise ServerError(
                    f"the server sent an event of more than {EVENT_LIMIT >> 20} MiB, the limit", 200
                )
            if part.endswith((b"\r", b"\n")) and (event := self._end_line()):
                yield event

    def _end_line(self) -> ServerEvent | None:
        line, self._line = bytes(self._line), bytearray()
        if self._is_first_line:
            line, self._is_first_line = line.removeprefix(codecs.BOM_UTF8), False
        if not line:
            return self._dispatch()
        name, _, value = line.partition(b":")
        if name == b"data":
            self._data += value.removeprefix(b" ") + b"\n"
        elif name == b"event":
            self._kind = value.removeprefix(b" ")
        return None

    def _dispatch(self) -> ServerEvent | None:
        data, kind = self._data, self._kind or b"message"
        self._data, self._kind = bytearray(), b""
        if not data:
            return None
        return ServerEvent(kind.decode(errors="replace"), data[:-1].decode(errors="replace"))
