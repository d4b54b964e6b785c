"""Send a request and read its bytes. The only module that names httpx; it runs on the portal."""

import asyncio
import contextlib
import functools
import os
import socket
import ssl
import threading
import urllib.request
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import TypeAlias

import httpx

from sdk._remote.bodies import Response
from sdk._remote.connection import Connection
from sdk._remote.endpoint import Endpoint
from sdk._types.errors import InvalidRequestError, TransportError
from sdk._version import __version__

HttpClient: TypeAlias = httpx.Client | httpx.AsyncClient

_CONNECT_SECONDS = 10  # A call's own deadline covers the rest.
_TIMEOUT = httpx.Timeout(None, connect=_CONNECT_SECONDS)
_MOST_IDLE = 64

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
                request = client.build_request(
                    method, _parse_url(url), content=body, headers=headers, timeout=_TIMEOUT
                )
                async with (
                    _send_async(client, request)
                    if isinstance(client, httpx.AsyncClient)
                    else _send_sync(client, request)
                ) as response:
                    yield response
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

    @functools.cached_property
    def _tls(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()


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


@contextlib.asynccontextmanager
async def _send_async(client: httpx.AsyncClient, request: httpx.Request) -> AsyncIterator[Response]:
    response = await client.send(request, stream=True, follow_redirects=False)
    try:
        # With nothing to decode, two layers of generators can be left out.
        is_plain = "content-encoding" not in response.headers and not response.is_stream_consumed
        assert isinstance(response.stream, httpx.AsyncByteStream)
        pieces = aiter(response.stream) if is_plain else response.aiter_bytes()
        yield Response(response.status_code, response.headers, pieces)
    finally:
        await response.aclose()


@contextlib.asynccontextmanager
async def _send_sync(client: httpx.Client, request: httpx.Request) -> AsyncIterator[Response]:
    """A client that blocks gets a thread for each request."""
    loop = asyncio.get_running_loop()
    items: asyncio.Queue[httpx.Response | bytes | Exception | None] = asyncio.Queue()
    abandoned = threading.Event()

    def read() -> None:
        end = None
        try:
            response = client.send(request, stream=True, follow_redirects=False)
            with contextlib.closing(response):
                loop.call_soon_threadsafe(items.put_nowait, response)
                pieces = response.iter_bytes()
                while not abandoned.is_set() and (piece := next(pieces, None)) is not None:
                    loop.call_soon_threadsafe(items.put_nowait, piece)
        except Exception as error:
            end = error
        loop.call_soon_threadsafe(items.put_nowait, end)

    async def take() -> httpx.Response | bytes | None:
        if isinstance(item := await items.get(), Exception):
            raise item
        return item

    async def pieces() -> AsyncIterator[bytes]:
        while isinstance(piece := await take(), bytes):
            yield piece

    threading.Thread(target=read, name="sdk-http-request", daemon=True).start()
    response = None
    try:
        response = await take()
        assert isinstance(response, httpx.Response)
        yield Response(response.status_code, response.headers, pieces())
    finally:
        abandoned.set()
        if isinstance(response, httpx.Response):
            _wake_reader(response)


def _wake_reader(response: httpx.Response) -> None:
    """Closing a socket does not wake a thread that is reading it, but shutting it down does."""
    stream = response.extensions.get("network_stream")
    if stream is not None and not response.is_closed and response.http_version != "HTTP/2":
        with contextlib.suppress(OSError):
            stream.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
