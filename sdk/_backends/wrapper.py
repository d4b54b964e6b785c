"""What the backends that wrap others share."""

from typing import Any, TypeVar

from sdk._backends.protocol import Backend, Identity, PendingCall, Purpose, Work, require
from sdk._types.info import ModelInfo
from sdk._types.operations import Operation
from sdk._types.request import Request, Update

_T = TypeVar("_T")


class Wrapper:
    """A `Backend` that is known as the first of those that it wraps, and closes them all."""

    def __init__(self, *wrapped: Backend) -> None:
        self._wrapped = wrapped
        first = wrapped[0]
        self.url, self.model_list = first.url, first.model_list
        self.concurrency = min(each.concurrency for each in wrapped)
        self.is_supervised = all(each.is_supervised for each in wrapped)
        self.joins_tools_and_output = all(each.joins_tools_and_output for each in wrapped)

    @property
    def info(self) -> ModelInfo:
        return self._wrapped[0].info

    @property
    def identity(self) -> Identity:
        return self._wrapped[0].identity

    @property
    def restarts(self) -> int:
        return sum(each.restarts for each in self._wrapped)

    def has_stored(self, work: Work) -> bool:
        """A cache would answer it, with no call to the model."""
        return isinstance(first := self._wrapped[0], Wrapper) and first.has_stored(work)

    def open(self, request: Request, purpose: Purpose) -> PendingCall[Update]:
        return self._begin(request, purpose)

    def run(self, operation: Operation[_T], purpose: Purpose) -> PendingCall[_T]:
        return self._begin(operation, purpose)

    def close(self) -> None:
        for each in self._wrapped:
            each.close()

    async def aclose(self) -> None:
        for each in self._wrapped:
            await each.aclose()

    def _begin(self, work: Work, purpose: Purpose) -> PendingCall[Any]:
        raise NotImplementedError


def begin(backend: Backend, work: Work, purpose: Purpose) -> PendingCall[Any]:
    if isinstance(work, Request):
        return backend.open(work, purpose)
    require(work.needs, backend.info)
    return backend.run(work, purpose)
