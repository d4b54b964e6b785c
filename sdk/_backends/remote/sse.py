"""Server-sent events, as the WHATWG's HTML standard parses them. No I/O."""

import codecs
import re
from collections.abc import Iterator

from msgspec import Struct

from sdk._types.errors import ServerError

EVENT_LIMIT = 16 * 2**20

_BLANK_LINES = re.compile(rb"\n{3,}")


class ServerEvent(Struct, gc=False):
    kind: str
    data: str


class EventDecoder:
    """Works on bytes, where only CR and LF end a line. An event with no end is never given."""

    def __init__(self) -> None:
        self._line = bytearray()
        self._data: list[bytes] = []
        self._data_size = 0
        self._kind = ""
        self._is_first_line = True
        self._after_cr = False

    def feed(self, piece: bytes) -> Iterator[ServerEvent]:
        for line in self._lines(piece):
            name, _, value = line.partition(b":")
            if name == b"data":
                self._data.append(value.removeprefix(b" "))
                self._data_size += len(line)
                if self._data_size > EVENT_LIMIT:
                    break
            elif not line:
                data, kind = self._data, self._kind
                self._data, self._data_size, self._kind = [], 0, ""
                if data:
                    yield ServerEvent(
                        kind or "message", b"\n".join(data).decode("utf-8", "replace")
                    )
            elif name == b"event":
                self._kind = value.removeprefix(b" ").decode(errors="replace")
        if len(self._line) + self._data_size > EVENT_LIMIT:
            raise ServerError(
                f"the server sent an event of more than {EVENT_LIMIT >> 20} MiB, the limit", 200
            )

    def _lines(self, piece: bytes) -> list[bytes]:
        """The lines that `piece` ends."""
        if piece and (self._after_cr or b"\r" in piece):
            piece = piece.removeprefix(b"\n") if self._after_cr else piece
            self._after_cr = piece.endswith(b"\r")
            piece = piece.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        if b"\n\n\n" in piece:  # A second blank line means nothing.
            piece = _BLANK_LINES.sub(b"\n\n", piece)
        lines = piece.split(b"\n")
        unended = lines.pop()
        if lines and (self._line or self._is_first_line):
            lines[0] = bytes(self._line) + lines[0]
            self._line.clear()
            if self._is_first_line:
                lines[0], self._is_first_line = lines[0].removeprefix(codecs.BOM_UTF8), False
        self._line += unended
        return lines
