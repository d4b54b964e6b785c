"""The seam between the public surface and whatever does the work."""

from typing import Protocol

from sdk._types.info import ModelInfo
from sdk._types.request import Request, Update


class Exchange(Protocol):
    """One request in flight. Its updates end with `Finished`, or with an `SDKError` raised."""

    def receive(self) -> Update: ...

    async def areceive(self) -> Update: ...

    def unread(self) -> list[Update]:
        """The updates that have come, and not been received."""

    def close(self) -> None:
        """Stop the work. Never blocks, and is safe from any thread and in a finaliser."""

    async def aclose(self) -> None: ...


class Backend(Protocol):
    """A local worker or a server."""

    @property
    def info(self) -> ModelInfo: ...

    @property
    def restarts(self) -> int: ...

    def open(self, request: Request, *, streamed: bool) -> Exchange:
        """Begin a request without blocking, and enforce its `timeout`.

        `streamed` says that the user sees each update, so that one can't be taken back.
        """

    def close(self) -> None: ...

    async def aclose(self) -> None: ...
