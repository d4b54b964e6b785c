"""Send a request and read its bytes. The only module that imports httpx. Runs on the I/O loop."""

import asyncio
import contextlib
import contextvars
import functools
import operator
import os
import re
import ssl
import threading
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator
from typing import TypeAlias

import httpx

from sdk._backends.remote import redaction
from sdk._backends.remote.bodies import HttpResponse
from sdk._backends.remote.disconnect import DisconnectTrace, shut_down
from sdk._backends.remote.endpoint import Endpoint
from sdk._backends.remote.inflate import PIECE_BYTES, Inflater
from sdk._types import measure
from sdk._types.errors import InvalidRequestError, SDKError, TransportError
from sdk._version import __version__

HttpClient: TypeAlias = httpx.Client | httpx.AsyncClient
_Sent: TypeAlias = tuple[httpx.Response, AsyncIterator[bytes]]
_Pooled: TypeAlias = tuple[httpx.AsyncClient, DisconnectTrace]

_TIMEOUT = httpx.Timeout(None, connect=10)  # A call's own deadline covers the rest.
# uvicorn closes a connection after five idle seconds, and a request sent just then would fail.
_LIMITS = httpx.Limits(keepalive_expiry=4)
_MAX_IDLE = 64
_MAX_CAUSES = 8
_MAX_UNREAD = 16  # Pieces that a blocking client's thread may be ahead.
_PIECE_COST = 256  # What any piece takes to handle, in bytes of a large one.

_parse_url = functools.lru_cache(maxsize=32)(httpx.URL)
_h11_parser = operator.attrgetter("_stream._httpcore_stream._stream._connection._h11_state")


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
        self._proxy = endpoint.proxy() if client is None else None
        self._pid = os.getpid()
        self._ssl_context: ssl.SSLContext | None = None
        if client is not None:
            fields = [*client.headers.items(), *client.params.multi_items()]
            endpoint.secrets |= redaction.secrets_in(fields)
        # By process, so that a fork never writes to its parent's sockets.
        self._idle: defaultdict[int, list[_Pooled]] = defaultdict(list)

    @contextlib.asynccontextmanager
    async def send(self, method: str, url: str, body: bytes | None) -> AsyncIterator[HttpResponse]:
        """Leaving before the end of the response closes its connection."""
        headers = {"user-agent": f"typed-engine-sdk/{__version__}", "accept-encoding": "identity"}
        if body is not None:
            headers["content-type"] = "application/json"
        headers |= self._endpoint.headers
        response = None
        try:
            async with self._client() as (client, trace):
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
                    _send_async(client, request, trace)
                    if isinstance(client, httpx.AsyncClient)
                    else _send_sync(client, request)
                ) as (response, raw):
                    coding = response.headers.get("content-encoding", "")
                    async with contextlib.aclosing(_inflated(raw, coding)) as pieces:
                        yield HttpResponse(response.status_code, response.headers, pieces, sent_at)
                if client is not self._given and _has_trailing_data(response):
                    assert isinstance(client, httpx.AsyncClient)
                    await client.aclose()
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
            what = "no answer from {}" if response is None else "the answer from {} broke off"
            cause = _describe(error) + (f", through {self._proxy[0]}" if self._proxy else "")
            safe = self._endpoint.redact(cause)
            failure = TransportError(f"{what.format(self._endpoint.root)} ({safe[:300]})")
            raise failure from (error if safe == cause else None)

    async def close(self) -> None:
        """A client that the user gave is theirs to close."""
        for client, _ in self._idle.pop(os.getpid(), []):
            await client.aclose()

    @contextlib.asynccontextmanager
    async def _client(self) -> AsyncIterator[tuple[HttpClient, DisconnectTrace]]:
        if self._given is not None:
            if os.getpid() != self._pid:
                raise SDKError(
                    "this model's http_client was made before a fork, and its connections are the "
                    "parent's; connect again in this process, with a new client"
                )
            if self._given.is_closed:
                raise InvalidRequestError("http_client is closed; connect again with an open one")
            yield self._given, DisconnectTrace()
            return
        # A client for each connection: at every request httpx's own pool does work that grows
        # with the square of its size, which starves a batch.
        idle = self._idle[os.getpid()]
        client, trace = idle.pop() if idle else (self._new_client(), DisconnectTrace())
        try:
            yield client, trace
        except BaseException:
            await client.aclose()
            raise
        if not client.is_closed:
            idle.append((client, trace))
        if len(idle) > _MAX_IDLE:
            await idle.pop(0)[0].aclose()

    def _new_client(self) -> httpx.AsyncClient:
        if self._ssl_context is None:
            # Loading certificates is slow, so plain HTTP gets a context that trusts none.
            needs_tls = self._endpoint.root.startswith("https:")
            self._ssl_context = (
                httpx.create_ssl_context() if needs_tls else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            )
        variable, proxy = self._proxy or ("", None)
        try:
            return httpx.AsyncClient(
                verify=self._ssl_context, proxy=proxy, trust_env=False, limits=_LIMITS
            )
        except ImportError:
            problem = "names a SOCKS proxy, which needs: pip install 'httpx[socks]'"
        except (ValueError, httpx.InvalidURL):  # Their text may hold the proxy's password.
            problem = "is not an http://, https:// or socks5:// address"
        raise InvalidRequestError(f"{variable} {problem}; or list the server in NO_PROXY")


def _describe(error: Exception) -> str:
    if reason := _system_reason(error):
        return reason
    text = re.sub(r"bytearray\(b(.*)\)", r"\1", str(error))
    if not isinstance(error, httpx.RemoteProtocolError):
        return f"{type(error).__name__}: {text}".removesuffix(": ")
    if text.startswith("Server disconnected"):  # Also after another protocol's greeting.
        return "the server closed the connection, or its answer is not valid HTTP"
    if text.startswith(("peer closed", "peer unexpectedly closed")):
        return "the server closed the connection"
    if text == "Receive buffer too long":
        return "the server sent more than 100 KiB of headers"
    return f"the answer is not valid HTTP: {text}"


def _system_reason(error: BaseException | None) -> str | None:
    """httpx's own errors leave out that a connection was refused or reset."""
    for _ in range(_MAX_CAUSES):
        if isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, ConnectionError) and error.errno:
            return f"{type(error).__name__}: {os.strerror(error.errno)}"
        error = error and (error.__cause__ or error.__context__)
    return None


def _has_trailing_data(response: httpx.Response) -> bool:
    """httpcore would give bytes that came after this response to the next request, as its own."""
    try:
        return bool(_h11_parser(response.stream).trailing_data[0])
    except AttributeError:  # The path is private, and nothing public shows these bytes.
        return False


async def _inflated(raw: AsyncIterator[bytes], coding: str) -> AsyncGenerator[bytes, None]:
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
async def _send_async(
    client: httpx.AsyncClient, request: httpx.Request, trace: DisconnectTrace
) -> AsyncIterator[_Sent]:
    request.extensions["trace"] = trace
    response = await client.send(request, stream=True, follow_redirects=False)
    trace.network_stream = response.extensions.get("network_stream")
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
    abandoned, slots = threading.Event(), threading.Semaphore(_MAX_UNREAD)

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
                    slots.acquire()
        except Exception as error:
            end = error
        loop.call_soon_threadsafe(items.put_nowait, end)

    async def take() -> httpx.Response | bytes | None:
        if isinstance(item := await items.get(), Exception):
            raise item
        return item

    async def pieces() -> AsyncIterator[bytes]:
        while isinstance(piece := await take(), bytes):
            slots.release()
            yield piece

    in_context = contextvars.copy_context().run  # For the client's hooks to see the call's span.
    threading.Thread(target=in_context, args=[read], name="sdk-http-request", daemon=True).start()
    response: httpx.Response | None = None
    try:
        first = await take()
        assert isinstance(first, httpx.Response)
        response = first
        yield response, pieces()
    finally:
        # First, since the thread closes the socket once it is told to stop.
        if response is not None and not response.is_closed and response.http_version != "HTTP/2":
            shut_down(response.extensions.get("network_stream"))
        abandoned.set()
        slots.release()


def _drop_coding_if_read(response: httpx.Response) -> bool:
    """A user's hook or mock may have read the body, which httpx has then inflated."""
    if response.is_stream_consumed:
        response.headers.pop("content-encoding", None)
    return response.is_stream_consumed
