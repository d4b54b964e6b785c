"""Undo a body's content codings, in pieces of a bounded size and up to a limit. No I/O."""

import zlib
from collections.abc import Iterable, Iterator

from sdk._types import limits
from sdk._types.errors import ServerError, TransportError

PIECE_BYTES = 2**16

_MAX_CODINGS = 4
_ZLIB = ("gzip", "x-gzip", "deflate")
_UNREADABLE = ("br", "zstd", "compress")
_GZIP_OR_ZLIB_HEADER = zlib.MAX_WBITS | 32


class Inflater:
    """Each piece that it gives, which may be empty, took a bounded amount of work."""

    def __init__(self, content_encoding: str) -> None:
        # A name that is no coding at all, such as "utf-8", is ignored.
        codings = [name.strip() for name in content_encoding.lower().split(",")]
        self._layers = [_Layer(name) for name in reversed(codings) if name in _ZLIB]
        if len(self._layers) > _MAX_CODINGS or set(codings) & set(_UNREADABLE):
            raise ServerError(
                "the server's answer is compressed in a way that is not read; "
                f"only gzip and deflate are, at most {_MAX_CODINGS} times over",
                200,
            )
        self._sizes = [0] * (len(self._layers) + 1)

    def feed(self, data: bytes, depth: int = 0) -> Iterable[bytes]:
        # At every depth, since endless input can inflate to nothing.
        self._sizes[depth] += len(data)
        if self._sizes[depth] > limits.ANSWER_BYTES:
            raise ServerError(
                f"the server sent an answer of more than {limits.ANSWER_BYTES >> 20} MiB, the "
                "limit; lower max_tokens or logprobs",
                200,
            )
        if len(data) <= PIECE_BYTES and (depth == len(self._layers) or not data):
            return (data,)
        parts = (data[at : at + PIECE_BYTES] for at in range(0, len(data), PIECE_BYTES))
        if depth == len(self._layers):
            return parts
        inflated = (piece for part in parts for piece in self._layers[depth].feed(part))
        return (piece for part in inflated for piece in self.feed(part, depth + 1))


class _Layer:
    def __init__(self, coding: str) -> None:
        self._may_be_raw = coding == "deflate"
        self._head = b""
        self._stream: zlib._Decompress | None = None
        self._has_ended_once = self._is_over = False

    def feed(self, data: bytes) -> Iterator[bytes]:
        while True:
            if self._stream is None:
                data = self._begin(data)
            if self._stream is None:
                yield b""
                return
            try:
                piece = self._stream.decompress(data, PIECE_BYTES)
            except zlib.error as error:
                raise TransportError(f"the server's answer does not inflate ({error})") from None
            data = self._stream.unconsumed_tail
            if self._stream.eof:
                data, self._stream, self._has_ended_once = self._stream.unused_data, None, True
            yield piece
            if not data and len(piece) < PIECE_BYTES:
                return

    def _begin(self, data: bytes) -> bytes:
        """Two bytes tell the format. After one gzip member may come another, or padding."""
        data, self._head = self._head + data, b""
        if len(data) < 2:
            self._head = data
            return data
        is_gzip = data.startswith(b"\x1f\x8b")
        self._is_over |= self._has_ended_once and not is_gzip
        if not self._is_over:
            is_zlib = data[0] & 0x0F == zlib.DEFLATED and int.from_bytes(data[:2]) % 31 == 0
            is_raw = self._may_be_raw and not (is_zlib or is_gzip)
            self._stream = zlib.decompressobj(-zlib.MAX_WBITS if is_raw else _GZIP_OR_ZLIB_HEADER)
        return data
