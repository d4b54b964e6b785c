"""A backend and its statistics: what a model, a batch job or a Ray actor makes its calls on."""

import contextlib
from collections.abc import Callable
from typing import TypeVar

from sdk._backends.protocol import Backend, Exchange, Purpose
from sdk._core.call import Call
from sdk._core.stats import StatsCollector
from sdk._types.errors import InvalidRequestError
from sdk._types.info import Stats
from sdk._types.operations import Operation
from sdk._types.request import Request

_T = TypeVar("_T")


class EngineClient:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self._stats = StatsCollector()

    def generate(
        self, request: Request, purpose: Purpose, validate: Callable[[str], _T] | None = None
    ) -> Call[_T]:
        return Call(self.backend, request, purpose, self._stats, validate)

    def probe(self, request: Request, purpose: Purpose) -> Call[None]:
        """A generation of the SDK's own, which the statistics leave out."""
        return Call(self.backend, request, purpose, StatsCollector())

    def run(self, operation: Operation[_T]) -> _T:
        with contextlib.closing(self._begin(operation)) as exchange:
            return exchange.receive()

    async def arun(self, operation: Operation[_T]) -> _T:
        with contextlib.closing(self._begin(operation)) as exchange:
            return await exchange.areceive()

    def stats(self) -> Stats:
        return self._stats.stats(self.backend.restarts)

    def _begin(self, operation: Operation[_T]) -> Exchange[_T]:
        if operation.needs not in self.backend.capabilities:
            engine = self.backend.info.engine
            raise InvalidRequestError(f"{operation.needs} is not available on {engine}")
        return self.backend.run(operation)
