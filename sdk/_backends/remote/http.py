"""Send a request and read its bytes. The only module that names httpx; it runs on the I/O loop."""

import asyncio
import contextlib
import functools
import os
import socket
import ssl
import threading
import urllib.request
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator
from typing import TypeAlias

import httpx

from sdk._backends.remote import redaction
from sdk._backends.remote.bodies import Response
from sdk._backends.remote.connection import Connection
from sdk._backends.remote.endpoint import Endpoint
from sdk._backends.remote.inflate import PIECE_BYTES, Inflater
from sdk._types import measure
from sdk._types.errors import InvalidRequestError, SDKError, TransportError
from sdk._version import __version__

HttpClient: TypeAlias = httpx.Client | httpx.AsyncClient
_Sent: TypeAlias = tuple[httpx.Response, AsyncIterator[bytes]]

_CONNECT_SECONDS = 10  # A call's own deadline covers the rest.
_TIMEOUT = httpx.Timeout(None, connect=_CONNECT_SECONDS)
_MOST_IDLE = 64
_MOST_UNREAD = 16  # Pieces that a blocking client's thread may be ahead.
_PIECE_COST = 256  # What any piece takes to handle, in bytes of a large one.

_parse_url = functools.lru_cache(maxsize=32)(httpx.URL)


class Transport:
    """Follows no redirect, so that no header can reach another host."""

    def __init__(self, endpoint: Endpoint, client: object) -> None:
        if not isinstance(client, HttpClient | None):
            raise InvalidRequestError(
                "http_client must be an httpx.Client or an httpx.AsyncClient, "
                f"not a {type(client).__module__}.{type(client).__name__}"
            )
        self._endpoint = endpoint
        self._given = client
        self._pid = os.getpid()
        self._ssl_context: ssl.SSLContext | None = None
        if client is not None:
            fields = [*client.headers.items(), *client.params.multi_items()]
            endpoint.secrets |= redaction.secrets_in(fields)
        # By process, so that a fork never writes to its parent's sockets.
        self._idle: defaultdict[int, list[httpx.AsyncClient]] = defaultdict(list)

    @contextlib.asynccontextmanager
    async def send(self, method: str, url: str, body: bytes | None) -> AsyncIterator[Response]:
        """Leaving before the end of the response closes its connection."""
        headers = {"user-agent": f"typed-engine-sdk/{__version__}", "accept-encoding": "identity"}
        if body is not None:
            headers["content-type"] = "application/json"
        headers |= self._endpoint.headers
        response = None
        try:
            async with self._client() as client:
                target = _parse_url(url)
                request = client.build_request(
                    method,
                    target,
                    content=body,
                    params=target.params if target.query else None,  # Or a client's replace them.
                    headers=headers,
                    timeout=_TIMEOUT,
                )
                sent_at = measure.now()
                async with (
                    _send_async(client, request)
                    if isinstance(client, httpx.AsyncClient)
                    else _send_sync(client, request)
                ) as (response, raw):
                    coding = response.headers.get("content-encoding", "")
                    async with contextlib.aclosing(_in_turns(raw, coding)) as pieces:
                        yield Response(response.status_code, response.headers, pieces, sent_at)
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
            what = "no answer from {}" if response is None else "the answer from {} broke off"
            cause = f"{type(error).__name__}: {error}".removesuffix(": ")
            safe = self._endpoint.redact(cause)
            failure = TransportError(f"{what.format(self._endpoint.root)} ({safe[:300]})")
            raise failure from (error if safe == cause else None)

    async def close(self) -> None:
        """A client that the user gave is theirs to close."""
        for client in self._idle.pop(os.getpid(), []):
            await client.aclose()

    @contextlib.asynccontextmanager
    async def _client(self) -> AsyncIterator[HttpClient]:
        if self._given is not None:
            if os.getpid() != self._pid:
                raise SDKError(
                    "this model's http_client was made before a fork, and its connections are the "
                    "parent's; connect again in this process, with a new client"
                )
            if self._given.is_closed:
                raise InvalidRequestError("http_client is closed; connect again with an open one")
            yield self._given
            return
        # A client for each connection: at every request httpx's own pool does work that grows
        # with the square of its size, which starves a batch.
        idle = self._idle[os.getpid()]
        client = idle.pop() if idle else self._new_client()
        try:
            yield client
        except BaseException:
            await client.aclose()
            raise
        idle.append(client)
        if len(idle) > _MOST_IDLE:
            await idle.pop(0).aclose()

    def _new_client(self) -> httpx.AsyncClient:
        proxies = {} if self._endpoint.is_loopback else urllib.request.getproxies()
        if proxies.keys() & {"http", "https", "all"}:
            return httpx.AsyncClient(verify=self._tls)
        is_secure = self._endpoint.root.startswith("https:")
        return httpx.AsyncClient(transport=_Direct(self._tls if is_secure else None))

    @property
    def _tls(self) -> ssl.SSLContext:
        # Not `cached_property`, whose lock a fork could find held.
        self._ssl_context = self._ssl_context or httpx.create_ssl_context()
        return self._ssl_context


class _Direct(httpx.AsyncBaseTransport):
    """One request at a time, to one server."""

    def __init__(self, tls: ssl.SSLContext | None) -> None:
        self._tls = tls
        self._connection: Connection | None = None

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        url = request.url
        if self._connection is None or not self._connection.is_reusable:
            await self.aclose()
            host, port = url.raw_host.decode(), url.port or (443 if self._tls else 80)
            self._connection = await Connection.open(host, port, self._tls, _CONNECT_SECONDS)
        connection = self._connection
        method, headers = request.method.encode(), request.headers.raw
        await connection.request(method, url.raw_path, headers, request.content)
        return httpx.Response(
            connection.status, headers=connection.headers, stream=_Body(connection)
        )

    async def aclose(self) -> None:
        if self._connection is not None:
            await self._connection.close()


class _Body(httpx.AsyncByteStream):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self._connection.body()

    async def aclose(self) -> None:
        if not self._connection.is_reusable:
            await self._connection.close()


async def _in_turns(raw: AsyncIterator[bytes], coding: str) -> AsyncGenerator[bytes, None]:
    """Bytes that are ready need no wait, so without a pause nothing else on the loop would run."""
    inflater, work = Inflater(coding), 0
    async for data in raw:
        for piece in inflater.feed(data):
            if piece:
                yield piece
            work += len(piece) + _PIECE_COST
            if work >= PIECE_BYTES:
                work = 0
                await asyncio.sleep(0)


@contextlib.asynccontextmanager
async def _send_async(client: httpx.AsyncClient, request: httpx.Request) -> AsyncIterator[_Sent]:
    response = await client.send(request, stream=True, follow_redirects=False)
    try:
        assert isinstance(response.stream, httpx.AsyncByteStream)
        is_read = _drop_coding_if_read(response)
        yield response, response.aiter_bytes() if is_read else aiter(response.stream)
    finally:
        await response.aclose()


@contextlib.asynccontextmanager
async def _send_sync(client: httpx.Client, request: httpx.Request) -> AsyncIterator[_Sent]:
    """A client that blocks gets a thread for each request."""
    loop = asyncio.get_running_loop()
    items: asyncio.Queue[httpx.Response | bytes | Exception | None] = asyncio.Queue()
    abandoned, room = threading.Event(), threading.Semaphore(_MOST_UNREAD)

    def read() -> None:
        end = None
        try:
            response = client.send(request, stream=True, follow_redirects=False)
            with contextlib.closing(response):
                is_read = _drop_coding_if_read(response)
                pieces = response.iter_bytes() if is_read else response.iter_raw()
                loop.call_soon_threadsafe(items.put_nowait, response)
                while not abandoned.is_set() and (piece := next(pieces, None)) is not None:
                    loop.call_soon_threadsafe(items.put_nowait, piece)
                    room.acquire()
        except Exception as error:
            end = error
        loop.call_soon_threadsafe(items.put_nowait, end)

    async def take() -> httpx.Response | bytes | None:
        if isinstance(item := await items.get(), Exception):
            raise item
        return item

    async def pieces() -> AsyncIterator[bytes]:
        while isinstance(piece := await take(), bytes):
            room.release()
            yield piece

    threading.Thread(target=read, name="sdk-http-request", daemon=True).start()
    response = None
    try:
        response = await take()
        assert isinstance(response, httpx.Response)
        yield response, pieces()
    finally:
        abandoned.set()
        room.release()
        if isinstance(response, httpx.Response):
            _wake_reader(response)


def _drop_coding_if_read(response: httpx.Response) -> bool:
    """A user's hook or mock may have read the body, which httpx has then inflated."""
    if response.is_stream_consumed:
        response.headers.pop("content-encoding", None)
    return response.is_stream_consumed


def _wake_reader(response: httpx.Response) -> None:
    """Closing a socket does not wake a thread that is reading it, but shutting it down does."""
    stream = response.extensions.get("network_stream")
    if stream is not None and not response.is_closed and response.http_version != "HTTP/2":
        with contextlib.suppress(OSError):
            stream.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
