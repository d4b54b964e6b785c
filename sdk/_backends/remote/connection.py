"""One HTTP/1.1 connection, straight on asyncio and llhttp. Runs on the I/O loop.

httpx's own way to a socket takes several times the CPU for each chunk that all the rest does.
"""

import asyncio
import ssl
import time
from collections.abc import AsyncIterator, Iterable
from typing import Self

import httptools

_BUFFER_BYTES = 2**16
_HEAD_LIMIT = 2**20
# uvicorn hangs up after five seconds, and a request that crossed with that would fail.
_IDLE_SECONDS = 4


class Connection(asyncio.BufferedProtocol):
    """Carries one request at a time. Every failure is an `OSError`."""

    _transport: asyncio.Transport
    _parser: httptools.HttpResponseParser

    def __init__(self) -> None:
        self.status = 0
        self.headers: list[tuple[bytes, bytes]] = []
        self._loop = asyncio.get_running_loop()
        self._buffer = memoryview(bytearray(_BUFFER_BYTES))
        self._pieces: list[bytes] = []
        self._head = bytearray()
        self._lengths: set[bytes] = set()
        self._since_body = 0
        self._is_whole = True
        self._reusable_until = 0.0
        self._keeps_alive = True
        self._error: Exception | None = None
        self._waiter: asyncio.Future[None] | None = None
        self._lost = asyncio.Event()

    @classmethod
    async def open(cls, host: str, port: int, tls: ssl.SSLContext | None, seconds: float) -> Self:
        async def connect() -> Self:
            async with asyncio.timeout(seconds):
                _, connection = await asyncio.get_running_loop().create_connection(
                    cls, host, port, ssl=tls, happy_eyeballs_delay=0.25
                )
            return connection

        def discard(opened: asyncio.Task[Self]) -> None:
            if not opened.cancelled() and opened.exception() is None:
                opened.result()._transport.abort()

        # Cancelled as it succeeds, asyncio's race between a host's addresses leaks the socket.
        opening: asyncio.Task[Self] = asyncio.create_task(connect())
        try:
            await asyncio.wait([opening])
        except asyncio.CancelledError:
            opening.add_done_callback(discard)
            raise
        return opening.result()

    @property
    def is_reusable(self) -> bool:
        return time.monotonic() < self._reusable_until and not self._transport.is_closing()

    async def request(
        self, method: bytes, target: bytes, headers: Iterable[tuple[bytes, bytes]], body: bytes
    ) -> None:
        """Wait for `status` and `headers`."""
        self.status, self._pieces, self._is_whole, self._reusable_until = 0, [], False, 0.0
        self._parser = httptools.HttpResponseParser(self)
        # Sloppy servers need these. The danger is to proxies, which pass a message on.
        self._parser.set_dangerous_leniencies(
            lenient_headers=True,
            lenient_chunked_length=True,
            lenient_optional_cr_before_lf=True,
            lenient_spaces_after_chunk_size=True,
        )
        lines = [b"%s %s HTTP/1.1" % (method, target), *map(b": ".join, headers)]
        self._keeps_alive = b"connection: close" not in map(bytes.lower, lines)
        self._transport.write(b"\r\n".join([*lines, b"", body]))
        while not self.status:
            await self._news()

    async def body(self) -> AsyncIterator[bytes]:
        while self._pieces or not self._is_whole:
            if self._pieces:
                pieces, self._pieces = self._pieces, []
                yield b"".join(pieces)
            else:
                await self._news()

    async def close(self) -> None:
        self._transport.abort()
        await self._lost.wait()

    def _news(self) -> asyncio.Future[None]:
        if self._error is not None:
            raise self._error
        self._waiter = self._loop.create_future()
        return self._waiter

    def _wake(self) -> None:
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)

    def _fail(self, message: str) -> None:
        self._error = ConnectionError(message)
        self._transport.abort()

    def _feed_head(self, data: memoryview) -> None:
        """Line by line, to leave out a length that is said again. llhttp would refuse it."""
        self._head += data
        while not self.status and (end := self._head.find(b"\n") + 1):
            line = bytes(self._head[:end])
            del self._head[:end]
            name, _, values = line.partition(b":")
            if name.lower() == b"content-length":
                new = {value.strip() for value in values.split(b",")} - self._lengths
                self._lengths |= new
                line = b"".join(b"%s: %s\r\n" % (name, value) for value in new)
            self._parser.feed_data(line)
        if self.status:
            rest, self._head = self._head, bytearray()
            self._parser.feed_data(rest)

    # asyncio calls these.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport  # type: ignore[assignment]  # A stream's, as `open` asked.

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._since_body += nbytes
        try:
            if self._is_whole:
                self._fail("the server spoke out of turn")
            elif self._since_body > _HEAD_LIMIT:
                self._fail(f"the server sent more than {_HEAD_LIMIT >> 20} MiB of headers")
            elif self.status:
                self._parser.feed_data(self._buffer[:nbytes])
            else:
                self._feed_head(self._buffer[:nbytes])
        except (httptools.HttpParserError, httptools.HttpParserUpgrade) as error:
            self._fail(f"the answer is not valid HTTP/1.1: {error}")
        self._wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self._error = self._error or exc
        if self._error is None and self.status and not self._is_framed():
            self._is_whole = True
        self._error = self._error or ConnectionError("the server closed the connection")
        self._lost.set()
        self._wake()

    def _is_framed(self) -> bool:
        """If not, the body ends when the connection does."""
        framing = (b"content-length", b"transfer-encoding")
        return any(name.lower() in framing for name, _ in self.headers)

    # llhttp calls these.

    def on_message_begin(self) -> None:
        if self._is_whole:
            raise ConnectionError("a second answer came")
        self.headers, self._lengths = [], set()

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self.status:  # Else it is a trailer.
            self.headers.append((name, value.rstrip()))

    def on_headers_complete(self) -> None:
        if (status := self._parser.get_status_code()) >= 200:  # Others come before the answer.
            self.status = status

    def on_body(self, body: bytes) -> None:
        self._since_body = 0
        self._pieces.append(body)

    def on_message_complete(self) -> None:
        if self.status:
            self._is_whole, self._since_body = True, 0
            if self._keeps_alive and self._parser.should_keep_alive():
                self._reusable_until = time.monotonic() + _IDLE_SECONDS
