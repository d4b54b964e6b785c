"""Hand items from the supervisor's thread to one reader, which may be a thread or a task."""

import asyncio
import contextlib
import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from sdk._types.errors import SDKError

_T = TypeVar("_T")


class Mailbox(Generic[_T]):
    """An error that is put in is raised to the reader, after the items before it."""

    def __init__(self, is_seen_by_user: Callable[[_T], bool] | None = None) -> None:
        self._items: deque[_T | SDKError] = deque()
        self._changed = threading.Condition()
        self._waiter: asyncio.Future[None] | None = None
        self._is_seen_by_user = is_seen_by_user
        self._seen = False

    def put(self, item: _T | SDKError, *, wake: bool = True) -> None:
        with self._changed:
            self._items.append(item)
            if not wake:
                return
            self._changed.notify_all()
            waiter, self._waiter = self._waiter, None
        if waiter is not None:
            with contextlib.suppress(RuntimeError):  # Its loop has closed.
                waiter.get_loop().call_soon_threadsafe(_release, waiter)

    def take_back(self) -> bool:
        """Drop the unread items, unless the user has seen one of those that were read."""
        with self._changed:
            if not self._seen:
                self._items.clear()
            return not self._seen

    def get(self) -> _T:
        with self._changed:
            while not self._items:
                self._changed.wait()
            return self._pop()

    async def aget(self) -> _T:
        while True:
            with self._changed:
                if self._items:
                    return self._pop()
                waiter = self._waiter = asyncio.get_running_loop().create_future()
            await waiter

    def _pop(self) -> _T:
        if isinstance(self._items[0], SDKError):
            # Not through a local, which would tie the error to its own traceback in a cycle.
            raise self._items.popleft()  # type: ignore[misc]  # Narrowed just above.
        item = self._items.popleft()
        assert not isinstance(item, SDKError)
        if self._is_seen_by_user is not None and self._is_seen_by_user(item):
            self._seen = True
        return item


def _release(waiter: "asyncio.Future[None]") -> None:
    if not waiter.done():
        waiter.set_result(None)
