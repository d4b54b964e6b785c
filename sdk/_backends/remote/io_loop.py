"""The one thread, and its event loop, on which all of a process's HTTP runs.

Callers only wait for it. So threads and any number of event loops share the same connections and
the same code, a request can be stopped from anywhere, and a slow reader does not distort a time.
"""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import TypeVar

_T = TypeVar("_T")

_loops: dict[int, asyncio.AbstractEventLoop] = {}  # By process: a thread does not survive a fork.


def submit(work: Coroutine[object, None, _T]) -> Future[_T]:
    """Start `work`. Cancelling the future cancels it."""
    return asyncio.run_coroutine_threadsafe(work, _loop())


def wait(future: Future[_T]) -> _T:
    try:
        return future.result()
    finally:
        future.cancel()  # After Ctrl-C.


async def in_thread(work: Callable[[], _T]) -> _T:
    """For work that would stall the loop. `asyncio.to_thread` fails once the main thread ends."""
    future: Future[_T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    threading.Thread(target=run, name="sdk-http-work", daemon=True).start()
    return await asyncio.wrap_future(future)


def _loop() -> asyncio.AbstractEventLoop:
    # No lock, which a finaliser or a fork could find held.
    if (loop := _loops.get(os.getpid())) is None:
        new = asyncio.new_event_loop()
        if (loop := _loops.setdefault(os.getpid(), new)) is new:
            threading.Thread(target=loop.run_forever, name="sdk-http", daemon=True).start()
        else:
            new.close()
    return loop
