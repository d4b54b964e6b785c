"""Count a row's `timeout` from when a local engine takes it.

A job queues far more rows than the engine runs at once, and that wait is not the row's fault.
"""

import asyncio
import contextlib

import msgspec

from sdk._backends.protocol import Backend, Exchange
from sdk._types import measure
from sdk._types.errors import RequestTimeoutError
from sdk._types.info import ModelInfo
from sdk._types.request import Request, Rewound, Started, Update


class TimedFromStart:
    """A `Backend` around another, for async calls."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    @property
    def info(self) -> ModelInfo:
        return self._backend.info

    @property
    def restarts(self) -> int:
        return self._backend.restarts

    def open(self, request: Request, *, streamed: bool) -> Exchange:
        untimed = msgspec.structs.replace(request, timeout=None)
        exchange = self._backend.open(untimed, streamed=streamed)
        return exchange if request.timeout is None else _TimedExchange(exchange, request.timeout)

    def close(self) -> None:
        self._backend.close()

    async def aclose(self) -> None:
        await self._backend.aclose()


class _TimedExchange:
    def __init__(self, exchange: Exchange, timeout: float) -> None:
        self._exchange = exchange
        self._timeout = timeout
        self._opened_at = measure.now()
        self._deadline: float | None = None

    def receive(self) -> Update:
        raise TypeError("a job's calls are async")

    async def areceive(self) -> Update:
        # Nobody is woken for `Started`, so look for it once in each `timeout`: it tells its time.
        while True:
            left = self._timeout if self._deadline is None else self._deadline - measure.now()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(max(left, 0)):
                    update = await self._exchange.areceive()
                if isinstance(update, Started):
                    self._deadline = self._opened_at + update.elapsed + self._timeout
                elif isinstance(update, Rewound):
                    self._deadline = None
                return update
            if left <= 0:
                raise RequestTimeoutError(
                    f"the row did not finish within timeout={self._timeout:g} s; "
                    "raise timeout or lower max_tokens"
                )

    def unread(self) -> list[Update]:
        return self._exchange.unread()

    def close(self) -> None:
        self._exchange.close()

    async def aclose(self) -> None:
        await self._exchange.aclose()
