"""Accept the connections that the process has files for, and close those whose client stalls."""

import asyncio
import contextlib
import functools
import resource
import socket
import time
from collections import deque
from typing import Any

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState

MAX_CONNECTIONS = 10_000
HEAD_BYTES = 2**16
HEAD_SECONDS = 30
"""For the headers of a connection's first request."""
IDLE_SECONDS = 75
"""For those of the next. Clients and proxies keep a connection for less, so they close it first."""
UNREAD_SECONDS = 60
"""For a client to read any more of its answer."""
CROWDED_SECONDS = 3
"""In place of `HEAD_SECONDS` and `IDLE_SECONDS`, while no connection can be accepted."""
_SPARE_FILES = 64  # For the worker's pipes, a restart's, and imports.
_PIPELINED = 16  # Later requests of a connection stay unread until their turn.
_TICK_SECONDS = 0.5


def allow_open_files() -> None:
    """Shells and systemd set a soft limit that is far below the hard one."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, min(MAX_CONNECTIONS + _SPARE_FILES, hard))
    with contextlib.suppress(ValueError):  # macOS has a limit of its own, below the hard one.
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def max_connections() -> int:
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(max(files - _SPARE_FILES, files // 2), MAX_CONNECTIONS)


class Connections:
    def __init__(self, config: uvicorn.Config, state: ServerState) -> None:
        self._new = functools.partial(_Connection, config, state, {})
        self._open: dict[_Connection, asyncio.Task[None]] = {}
        self._room = asyncio.Semaphore(max_connections())

    async def accept(self, listener: socket.socket) -> None:
        """While there is no room, clients wait in the listener's backlog."""
        listener.setblocking(False)
        while True:
            await self._room.acquire()
            try:
                client, _ = await asyncio.get_running_loop().sock_accept(listener)
            except OSError as error:
                self._room.release()
                if not isinstance(error, ConnectionError):  # Something has run short.
                    await asyncio.sleep(_TICK_SECONDS)
            else:
                connection = self._new()
                self._open[connection] = asyncio.create_task(self._keep(connection, client))

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            for connection in self._open:
                if connection.has_stalled(is_crowded=self._room.locked()):
                    connection.abort()

    def abort(self) -> None:
        for connection in self._open:
            connection.abort()

    async def _keep(self, connection: "_Connection", client: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, client)
            await connection.lost.wait()
        except OSError:
            client.close()
        finally:
            del self._open[connection]
            self._room.release()


class _Connection(HttpToolsProtocol):
    """uvicorn's, which by itself waits for ever for headers, or for a client to read."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.lost = asyncio.Event()
        self._is_open = False
        self._requests: deque[Any] = deque()
        self._unread = 0
        self._head_bytes: int | None = None
        self._idle_limit = HEAD_SECONDS
        self._idle_since = self._read_at = time.monotonic()

    def has_stalled(self, *, is_crowded: bool) -> bool:
        if not self._is_open:
            return False
        now, before = time.monotonic(), self._unread
        self._unread = self.transport.get_write_buffer_size()
        if self._unread != before:
            self._read_at = now
        if self._unread:
            return now - self._read_at > UNREAD_SECONDS
        limit = CROWDED_SECONDS if is_crowded else self._idle_limit
        return not self._requests and now - self._idle_since > limit

    def abort(self) -> None:
        if self._is_open:
            self.transport.abort()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._is_open = True

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        for request in self._requests:  # Of pipelined ones, uvicorn tells only the last.
            request.disconnected = True
            request.message_event.set()
        self._is_open = False
        self.lost.set()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if 1 < len(self._requests) <= _PIPELINED and len(self.cycle.body) <= HEAD_BYTES:
            self.flow.resume_reading()  # Or the client could leave unseen.
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES:
                self.send_400_response(f"the headers are over the limit of {HEAD_BYTES:,} bytes")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()
        self._requests.append(self.cycle)

    def on_response_complete(self) -> None:
        self._requests.popleft()
        self._idle_since, self._idle_limit = time.monotonic(), IDLE_SECONDS
        super().on_response_complete()
