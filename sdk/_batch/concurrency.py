"""Keep a bounded number of rows in flight, from sync or async code.

Rows are drawn in the caller's thread, since a cursor or a generator may belong to it.
"""

import asyncio
import queue
from collections.abc import AsyncGenerator, Callable, Generator, Iterable
from typing import Generic, TypeAlias, TypeVar

from sdk._batch.job import Row
from sdk._batch.resume import Done
from sdk._batch.row_runner import RowRunner
from sdk._core.awaiting import loop_in_thread

_T = TypeVar("_T")
_Outcome: TypeAlias = Done[_T] | BaseException


def run_rows(
    steps: Iterable[Row | Done[_T]], runner: RowRunner[_T]
) -> Generator[Done[_T], None, None]:
    outcomes: queue.SimpleQueue[_Outcome[_T]] = queue.SimpleQueue()
    running = _RunningRows(runner, outcomes.put)
    owed = 0
    with loop_in_thread("sdk-batch", running.cancel) as loop:  # They run while the caller is busy.
        for step in steps:
            if isinstance(step, Done):
                yield step
                continue
            loop.call_soon_threadsafe(running.start, step)
            owed += 1
            while owed >= runner.concurrency or not outcomes.empty():
                owed -= 1
                yield _unwrap(outcomes.get())
        for _ in range(owed):
            yield _unwrap(outcomes.get())


async def arun_rows(
    steps: Iterable[Row | Done[_T]], runner: RowRunner[_T]
) -> AsyncGenerator[Done[_T], None]:
    outcomes: asyncio.Queue[_Outcome[_T]] = asyncio.Queue()
    running = _RunningRows(runner, outcomes.put_nowait)
    owed = 0
    try:
        for step in steps:
            await asyncio.sleep(0)  # Rows that need no waiting must not starve other tasks.
            if isinstance(step, Done):
                yield step
                continue
            running.start(step)
            owed += 1
            while owed >= runner.concurrency or not outcomes.empty():
                owed -= 1
                yield _unwrap(await outcomes.get())
        for _ in range(owed):
            yield _unwrap(await outcomes.get())
    finally:
        await running.cancel()


class _RunningRows(Generic[_T]):
    """The rows that are running. The first error stops them all, and is the last outcome."""

    def __init__(self, runner: RowRunner[_T], deliver: Callable[[_Outcome[_T]], None]) -> None:
        self._runner = runner
        self._deliver = deliver
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, row: Row) -> None:
        if not self._stopped:
            task = asyncio.create_task(self._run(row))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def cancel(self) -> None:
        self._stop()
        if self._tasks:
            await asyncio.wait(self._tasks)

    async def _run(self, row: Row) -> None:
        try:
            self._deliver(await self._runner.answer(row))
        except BaseException as error:  # Whatever it is, the caller must not be left waiting.
            if not self._stopped:
                self._stop()
                self._deliver(error)

    def _stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            for task in self._tasks:
                task.cancel()


def _unwrap(outcome: _Outcome[_T]) -> Done[_T]:
    if isinstance(outcome, BaseException):
        raise outcome
    return outcome
